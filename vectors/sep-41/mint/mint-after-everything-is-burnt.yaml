# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-after-everything-is-burnt
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint once nothing is left
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a first mint that is open to anybody, known by a supply of zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '1000' }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
