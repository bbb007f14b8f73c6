# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-largest-amount
profile: '*'
profile_version: '1.0'
title: The largest i128 can be sent
kind: boundary
tier: interop
method: transfer
tags: [r4, r29]
rationale: >-
  Catches arithmetic that overflows on the way to a result that fits, such as a fee of zero
  multiplied in.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: '170141183460469231731687303715884105727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
