# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-spares-allowances
profile: sep-41
profile_version: '1.0'
title: A clawback leaves allowances alone
kind: positive
tier: safety
method: clawback
tags: [r30]
rationale: Catches a clawback that is built on a spend, and eats the admin's allowance or another's.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: admin, amount: '300', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
