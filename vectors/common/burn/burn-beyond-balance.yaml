# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-beyond-balance
profile: '*'
profile_version: '1.0'
title: A burn of one more than the balance is refused
kind: negative
tier: safety
method: burn
tags: [r26]
rationale: >-
  Others hold enough to cover it, so it catches a check against the supply in place of the
  balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
