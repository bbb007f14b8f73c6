# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-beyond-allowance
profile: '*'
profile_version: '1.0'
title: transfer_from of one more than the allowance is refused
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: >-
  Catches an allowance that only has to exist, an amount clamped to it, and a check that is off by
  one.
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
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '401' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
