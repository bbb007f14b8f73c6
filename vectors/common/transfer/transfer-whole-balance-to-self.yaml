# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-whole-balance-to-self
profile: '*'
profile_version: '1.0'
title: Sending oneself the whole balance keeps it
kind: boundary
tier: safety
method: transfer
tags: [r28]
rationale: Catches an entry that is removed at zero after the credit has been written to it.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
