# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-of-everything-spares-allowances
profile: sep-41
profile_version: '1.0'
title: burn_from of the whole balance and allowance spares the other allowances
kind: positive
tier: safety
method: burn-from
tags: [r12, r30]
rationale: Catches a shared record that is removed when one part of it reaches zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '400', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: bob, spender: alice, amount: '90', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '400' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
