# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-amount-with-small-low-bits
profile: sep-41
profile_version: '1.0'
title: A mint near the top of an i128 is refused, or credited in full
kind: boundary
tier: spec
method: mint
tags: [r22, r29]
rationale: Catches an amount that wraps to a small one when it is scaled or narrowed.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '85070591730234615865843651857942052869' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
