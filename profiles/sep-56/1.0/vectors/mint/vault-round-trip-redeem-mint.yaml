# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-round-trip-redeem-mint
profile: sep-56
profile_version: '1.0'
title: redeem and then mint gains nothing
kind: invariant
tier: safety
method: mint
tags: [v18]
rationale: Catches redeem and mint using different rates, or both rounding for the caller.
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
inputs: { shares: amount, receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-gain
    category: state
    description: It costs no less than was paid out.
    predicate: result >= first
