# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-overflowing-balance
profile: sep-41
profile_version: '1.0'
title: A mint past the largest i128 is refused
kind: negative
tier: safety
method: mint
tags: [r29]
rationale: Catches a build without overflow checks, and saturating addition.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: vault, kind: contract }
  balances: { vault: '170141183460469231731687303715884105727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '1' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure_category: arithmetic_overflow
