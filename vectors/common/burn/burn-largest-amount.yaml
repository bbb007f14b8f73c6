# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-largest-amount
profile: '*'
profile_version: '1.0'
title: A burn of the largest i128 is exact, if it is accepted
kind: boundary
tier: spec
method: burn
tags: [r15, r29]
rationale: Catches a burn or a supply that is computed in fewer than 128 bits.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: '170141183460469231731687303715884105727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: either
