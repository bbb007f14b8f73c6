# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-after-mixed-activity
profile: sep-41
profile_version: '1.0'
title: The supply follows a transfer and both kinds of burn
kind: invariant
tier: safety
method: total-supply
tags: [r22, r30]
rationale: Catches a supply that one path updates from a stale copy, which no single call shows.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 11000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '100' }
  - call: burn
    inputs:
      from: { kind: actor, ref: bob }
      amount: { kind: literal, value: '30' }
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '20' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1450' }
