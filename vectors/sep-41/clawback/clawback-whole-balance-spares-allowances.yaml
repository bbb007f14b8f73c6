# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-whole-balance-spares-allowances
profile: sep-41
profile_version: '1.0'
title: A holder whom a clawback empties keeps its allowances
kind: positive
tier: safety
method: clawback
tags: [r12, r30]
rationale: Catches a record of the holder that a clawback removes with its last funds.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: bob, spender: alice, amount: '90', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
