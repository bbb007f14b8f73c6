# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-spends-again
profile: '*'
profile_version: '1.0'
title: burn_from can spend what an earlier spend left
kind: state
tier: spec
method: burn-from
tags: [r16]
rationale: >-
  Catches a remainder that can be read but not spent, and one computed from the original approval.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '100' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
