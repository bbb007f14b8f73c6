# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-in-token-name
profile: sep-41
profile_version: '1.0'
title: A stranger cannot call burn_from with the token as the spender
kind: negative
tier: spec
method: burn-from
tags: [r19]
rationale: Catches a signature that is skipped where the spender is the contract itself.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: token }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 41000 }
inputs:
  spender: { kind: actor, ref: token }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: wrong-signature
