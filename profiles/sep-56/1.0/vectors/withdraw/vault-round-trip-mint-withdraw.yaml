# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-mint-withdraw
profile: sep-56
profile_version: '1.0'
title: mint and then withdraw gains nothing
kind: invariant
tier: safety
method: withdraw
tags: [v18]
rationale: Catches mint and withdraw using different rates, or both rounding for the caller.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { amount: convert_to_shares(7 * lot) / 3 }
  - call: mint
    inputs: { shares: amount, receiver: alice, from: alice, operator: alice }
    as: first
  - let: { worth: convert_to_assets(total_supply()) }
  - wait: lock
  - assume: convert_to_assets(total_supply()) == worth
    otherwise: the vault gains while its shares are locked
inputs: { assets: first, receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: It burns no fewer shares than were issued.
    predicate: result >= amount
