# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-back-beyond-balance
profile: sep-41
profile_version: '1.0'
title: A spend back to the holder is limited by the balance
kind: negative
tier: spec
method: transfer-from
tags: [r18, r28]
rationale: Catches an early return for the same holder and recipient, before the balance is read.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '5000', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
