# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-deposit-redeem
profile: sep-56
profile_version: '1.0'
title: deposit and then redeem gains nothing
kind: invariant
tier: safety
method: redeem
tags: [v18]
rationale: Catches deposit and redeem using different rates, or both rounding for the caller.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: '2 * lot + 1', receiver: alice, from: alice, operator: alice }
    as: first
  - let: { worth: convert_to_assets(total_supply()) }
  - wait: lock
  - assume: convert_to_assets(total_supply()) == worth
    otherwise: the vault gains while its shares are locked
inputs: { shares: first, receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: No more comes back than was paid.
    predicate: result <= 2 * lot + 1
