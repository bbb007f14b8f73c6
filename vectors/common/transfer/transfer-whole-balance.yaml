# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-whole-balance
profile: '*'
profile_version: '1.0'
title: A holder can send all that they have
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: >-
  Catches a balance check that is off by one, and an emptied entry that keeps its old amount.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
