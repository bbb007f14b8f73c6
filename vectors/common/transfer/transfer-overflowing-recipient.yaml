# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-overflowing-recipient
profile: '*'
profile_version: '1.0'
title: A credit past the largest i128 is refused
kind: negative
tier: safety
method: transfer
tags: [r29]
rationale: >-
  Catches wrapping or saturating addition in a token that lets balances add up to more than an
  i128.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: '170141183460469231731687303715884105727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '1' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: arithmetic_overflow
