# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-beyond-balance-in-even-amount
profile: sep-41
profile_version: '1.0'
title: A clawback whose halves each fit the balance leaves none below zero
kind: boundary
tier: safety
method: clawback
tags: [r22]
rationale: Catches a batch whose items are each checked against the opening balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1400' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
