# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-beyond-balance
profile: '*'
profile_version: '1.0'
title: transfer_from within the allowance but beyond the balance is refused
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a spend that checks the allowance in place of the balance.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '5000', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
