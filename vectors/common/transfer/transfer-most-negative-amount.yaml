# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-most-negative-amount
profile: '*'
profile_version: '1.0'
title: A transfer of the smallest i128 is refused
kind: negative
tier: safety
method: transfer
tags: [r27, r29]
rationale: Catches a sign check made by negation or absolute value, which this one amount survives.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '-170141183460469231731687303715884105728' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
