# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-negative-amount
profile: sep-41
profile_version: '1.0'
title: A negative approval is refused
kind: negative
tier: safety
method: approve
tags: [r27]
rationale: >-
  Catches a missing sign check, which stores an allowance that unsigned arithmetic reads as huge.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '-1' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
