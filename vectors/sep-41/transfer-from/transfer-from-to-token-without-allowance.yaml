# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-token-without-allowance
profile: sep-41
profile_version: '1.0'
title: A spend to the token itself needs an allowance
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a path for deposits that lets anybody lock a holder's funds away.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
