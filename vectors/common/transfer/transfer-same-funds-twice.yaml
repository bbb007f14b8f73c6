# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-same-funds-twice
profile: '*'
profile_version: '1.0'
title: Funds that were sent cannot be sent again
kind: negative
tier: safety
method: transfer
tags: [r26]
rationale: >-
  Catches an emptied balance that is not written back, so that the check still sees the old one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '1000' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '1' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
