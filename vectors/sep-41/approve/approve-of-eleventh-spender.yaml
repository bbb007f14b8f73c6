# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-of-eleventh-spender
profile: sep-41
profile_version: '1.0'
title: An eleventh approval spares the other ten
kind: positive
tier: spec
method: approve
tags: [r7, r30]
rationale: Catches a list of spenders that drops one when it is full.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: spender-1, kind: account }
    - { name: spender-2, kind: account }
    - { name: spender-3, kind: account }
    - { name: spender-4, kind: account }
    - { name: spender-5, kind: account }
    - { name: spender-6, kind: account }
    - { name: spender-7, kind: account }
    - { name: spender-8, kind: account }
    - { name: spender-9, kind: account }
    - { name: spender-10, kind: account }
    - { name: spender-11, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: spender-1, amount: '10', live_until_ledger: 41000 }
    - { from: alice, spender: spender-2, amount: '20', live_until_ledger: 41000 }
    - { from: alice, spender: spender-3, amount: '30', live_until_ledger: 41000 }
    - { from: alice, spender: spender-4, amount: '40', live_until_ledger: 41000 }
    - { from: alice, spender: spender-5, amount: '50', live_until_ledger: 41000 }
    - { from: alice, spender: spender-6, amount: '60', live_until_ledger: 41000 }
    - { from: alice, spender: spender-7, amount: '70', live_until_ledger: 41000 }
    - { from: alice, spender: spender-8, amount: '80', live_until_ledger: 41000 }
    - { from: alice, spender: spender-9, amount: '90', live_until_ledger: 41000 }
    - { from: alice, spender: spender-10, amount: '100', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: spender-11 }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
