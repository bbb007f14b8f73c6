# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-of-admin-funds
profile: sep-41
profile_version: '1.0'
title: transfer_from draws on the admin's funds like anybody's
kind: state
tier: spec
method: transfer-from
tags: [r14, r16, r19]
rationale: Catches a spend from the admin that leaves its balance or the allowance, or asks nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: admin, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
