# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-fills-balance-to-limit
profile: '*'
profile_version: '1.0'
title: A credit that lands exactly on the largest i128 is exact, if it is accepted
kind: boundary
tier: spec
method: transfer
tags: [r4, r29]
rationale: >-
  Catches a sum that loses its low digits at the top of the range, where a small credit meets a
  huge balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: '170141183460469231731687303715884104727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
