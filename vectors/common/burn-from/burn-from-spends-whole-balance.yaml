# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-spends-whole-balance
profile: '*'
profile_version: '1.0'
title: burn_from can take the whole balance, under a larger allowance
kind: boundary
tier: spec
method: burn-from
tags: [r15, r12, r16]
rationale: >-
  Catches a spend that needs the balance to cover the allowance, or that caps what remains of it
  at the balance.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '5000', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
