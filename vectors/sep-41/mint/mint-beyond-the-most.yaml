# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-beyond-the-most
profile: sep-41
profile_version: '1.0'
title: A mint past the limit is refused, or credited in full
kind: boundary
tier: spec
method: mint
tags: [r22, r29]
rationale: Catches a mint that stops at the cap without a word, or wraps.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
