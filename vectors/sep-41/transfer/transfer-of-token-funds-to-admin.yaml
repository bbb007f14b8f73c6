# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-token-funds-to-admin
profile: sep-41
profile_version: '1.0'
title: A stranger cannot sweep the token's own funds to the admin
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a sweep through transfer that asks nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: token }
      amount: { kind: literal, value: '300' }
    may_fail: true
inputs:
  from: { kind: actor, ref: token }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: wrong-signature
