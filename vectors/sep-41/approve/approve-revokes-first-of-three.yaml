# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-revokes-first-of-three
profile: sep-41
profile_version: '1.0'
title: Revoking the first of three allowances spares the other two
kind: positive
tier: spec
method: approve
tags: [r8, r30]
rationale: Catches a list of allowances that is reordered only in part.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: router, kind: contract }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: router, amount: '900', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: bob }
  amount: { kind: literal, value: '0' }
  live_until_ledger: { kind: literal, value: 0 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
