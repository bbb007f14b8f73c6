# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-beyond-balance
profile: sep-41
profile_version: '1.0'
title: A clawback of more than the balance leaves no debt
kind: boundary
tier: safety
method: clawback
tags: [r22, r30]
rationale: >-
  It may be refused or take what there is. Catches a negative balance, and a supply lowered by
  more than was taken.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
