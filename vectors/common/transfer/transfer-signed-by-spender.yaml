# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-signed-by-spender
profile: '*'
profile_version: '1.0'
title: A spender cannot use transfer in place of transfer_from
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: >-
  Catches a transfer that skips the holder where an allowance exists, and so spends without
  lowering it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: bob, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [bob], expected: rejected, substituted_for: [alice] }
expected:
  outcome: failure
  failure_category: wrong_actor
