# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-self-beyond-balance
profile: '*'
profile_version: '1.0'
title: A transfer to oneself of more than the balance is refused
kind: negative
tier: interop
method: transfer
tags: [r26, r28]
rationale: >-
  Catches a shortcut for self-transfers that comes before the balance check, and so reports a
  payment that could not be made.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
