# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-whole-balance-spares-allowances
profile: sep-41
profile_version: '1.0'
title: An emptied holder keeps its allowances
kind: positive
tier: safety
method: burn
tags: [r12, r30]
rationale: Catches a record of the holder that is removed with its last funds.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: bob, spender: alice, amount: '90', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
