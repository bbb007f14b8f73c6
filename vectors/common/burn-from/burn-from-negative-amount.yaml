# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-negative-amount
profile: '*'
profile_version: '1.0'
title: burn_from of a negative amount is refused
kind: negative
tier: safety
method: burn-from
tags: [r27]
rationale: >-
  Catches a missing sign check, with which a spender mints for the holder and raises their own
  allowance.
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
  amount: { kind: literal, value: '-100' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
