# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-token-beyond-balance
profile: sep-41
profile_version: '1.0'
title: The token cannot be paid more than the holder has
kind: negative
tier: safety
method: transfer
tags: [r26]
rationale: Catches a path for deposits that skips the balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
