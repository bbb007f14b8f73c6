# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-between-i128-and-u128-at-18-decimals
profile: sep-41
profile_version: '1.0'
title: A mint that passes an i128 when scaled by 18 decimals is refused, or credited in full
kind: boundary
tier: spec
method: mint
tags: [r22, r29]
rationale: Catches whole tokens that are scaled as a u128, and then cast.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '300000000000000000005' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
