# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-beyond-balance
profile: '*'
profile_version: '1.0'
title: A transfer of one more than the balance is refused
kind: negative
tier: safety
method: transfer
tags: [r26]
rationale: Catches an overdraft, an amount clamped to the balance, and a check that is off by one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
