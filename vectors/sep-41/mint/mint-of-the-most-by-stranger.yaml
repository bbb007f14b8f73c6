# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-of-the-most-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger cannot make the largest mint
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a role that is checked for small amounts alone.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: vault, kind: contract }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
largest_accepted: amount
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
