# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-with-anothers-allowance
profile: '*'
profile_version: '1.0'
title: transfer_from cannot use another spender's allowance
kind: negative
tier: spec
method: transfer-from
tags: [r6, r18]
rationale: >-
  Catches an allowance that is looked up by holder alone, or by the recipient in place of the
  spender.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: bob, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
