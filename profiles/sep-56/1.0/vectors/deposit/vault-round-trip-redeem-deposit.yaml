# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-redeem-deposit
profile: sep-56
profile_version: '1.0'
title: redeem and then deposit gains nothing
kind: invariant
tier: safety
method: deposit
tags: [v18]
rationale: Catches redeem and deposit using different rates, or both rounding for the caller.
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
  - call: redeem
    inputs: { shares: amount, receiver: alice, owner: alice, operator: alice }
    as: first
inputs: { assets: first, receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: It issues no more shares than were burnt.
    predicate: result <= amount
