# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-spares-bystanders
profile: '*'
profile_version: '1.0'
title: A burn leaves other holders and every allowance alone
kind: invariant
tier: safety
method: burn
tags: [r30]
rationale: >-
  Catches a burn that credits the admin, lowers an allowance, or is shared out among all holders.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: bob, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
