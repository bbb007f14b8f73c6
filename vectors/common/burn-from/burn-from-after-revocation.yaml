# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-after-revocation
profile: '*'
profile_version: '1.0'
title: burn_from is refused once the allowance is revoked
kind: negative
tier: spec
method: burn-from
tags: [r8, r18]
rationale: Catches a revocation that the getter honours and the spend does not.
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
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '0' }
      live_until_ledger: { kind: literal, value: 41000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
