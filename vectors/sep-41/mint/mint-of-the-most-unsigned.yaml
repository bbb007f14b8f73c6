# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-of-the-most-unsigned
profile: sep-41
profile_version: '1.0'
title: The largest mint needs its signature
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a signature that is asked for small amounts alone.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
largest_accepted: amount
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-signature
