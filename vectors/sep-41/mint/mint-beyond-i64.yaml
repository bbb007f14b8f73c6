# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-beyond-i64
profile: sep-41
profile_version: '1.0'
title: A mint that needs more than 64 bits is exact, if it is accepted
kind: boundary
tier: spec
method: mint
tags: [r22, r29]
rationale: Catches a balance or a supply that is cut to 64 bits.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: vault, kind: contract }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '18446744073709551621' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
