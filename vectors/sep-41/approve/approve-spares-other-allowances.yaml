# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-spares-other-allowances
profile: sep-41
profile_version: '1.0'
title: An approval leaves every other allowance alone
kind: invariant
tier: safety
method: approve
tags: [r6, r30]
rationale: Catches a key that omits the holder or the spender, or ignores their order.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: bob, spender: carol, amount: '80', live_until_ledger: 41000 }
    - { from: carol, spender: alice, amount: '90', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
