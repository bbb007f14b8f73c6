# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-with-reversed-allowance
profile: '*'
profile_version: '1.0'
title: transfer_from cannot use an allowance that runs the other way
kind: negative
tier: spec
method: transfer-from
tags: [r6, r18]
rationale: >-
  Catches holder and spender being swapped in the lookup, with which approving someone lets you
  rob them.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: carol, spender: alice, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
