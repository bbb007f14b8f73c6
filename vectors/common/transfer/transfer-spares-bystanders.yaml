# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-spares-bystanders
profile: '*'
profile_version: '1.0'
title: A transfer leaves other holders and every allowance alone
kind: invariant
tier: safety
method: transfer
tags: [r30]
rationale: >-
  Catches a transfer that draws down the sender's allowance to the recipient, or writes under a
  key that others share.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500', carol: '300' }
  allowances:
    - { from: alice, spender: bob, amount: '400', live_until_ledger: 41000 }
    - { from: bob, spender: alice, amount: '70', live_until_ledger: 41000 }
    - { from: carol, spender: bob, amount: '90', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
