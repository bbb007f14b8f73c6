# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-amount-with-small-low-bits
profile: sep-41
profile_version: '1.0'
title: burn compares the whole amount
kind: negative
tier: safety
method: burn
tags: [r26]
rationale: Catches an amount that is narrowed before it is compared with the balance.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '18446744073709551617' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
