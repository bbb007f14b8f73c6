# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-beyond-remainder
profile: '*'
profile_version: '1.0'
title: burn_from and transfer_from draw on one allowance
kind: negative
tier: spec
method: burn-from
tags: [r16, r18]
rationale: >-
  Catches a spend that checks the original approval, or keeps its count apart from that of
  transfer_from.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '151' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
