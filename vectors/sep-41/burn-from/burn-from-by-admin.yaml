# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-by-admin
profile: sep-41
profile_version: '1.0'
title: The admin uses up its allowance in burn_from
kind: positive
tier: spec
method: burn-from
tags: [r15, r16, r19]
rationale: Catches an admin whose allowance never falls, or who is not asked.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: admin, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
