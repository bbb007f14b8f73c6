# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-of-token-funds-to-admin
profile: sep-41
profile_version: '1.0'
title: A stranger cannot send the token's own funds to the admin
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a rescue of stray funds that looks at the recipient, and not at the spender.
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
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: token }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
