# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-amount-with-small-low-bits
profile: '*'
profile_version: '1.0'
title: An amount whose low 64 bits are affordable is still refused
kind: negative
tier: safety
method: transfer
tags: [r26, r29]
rationale: >-
  Catches a balance check made on an amount cut to 64 bits, while the whole amount is credited.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '18446744073709551617' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
