# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-replayed
profile: '*'
profile_version: '1.0'
title: A spender's signature cannot be used twice
kind: negative
tier: safety
method: transfer-from
tags: [r19, r25]
rationale: Catches a repeat of the very same spend being let through while allowance remains.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '100' }
authorization: { actors: [carol], expected: rejected, replayed: true }
expected:
  outcome: failure
  failure_category: missing_authorization
