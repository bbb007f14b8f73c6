# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-beyond-i64
profile: '*'
profile_version: '1.0'
title: An amount that needs more than 64 bits moves whole, if it moves
kind: boundary
tier: spec
method: transfer
tags: [r4, r29]
rationale: >-
  Catches an amount cut to 64 bits on its way to storage or to the event. A limit on the size of a
  transfer is a policy.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: '36893488147419103232' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '18446744073709551621' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: either
