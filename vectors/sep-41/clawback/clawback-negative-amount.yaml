# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-negative-amount
profile: sep-41
profile_version: '1.0'
title: A negative clawback is refused
kind: negative
tier: safety
method: clawback
tags: [r27]
rationale: Catches a missing sign check, which makes clawback a mint past any cap.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
