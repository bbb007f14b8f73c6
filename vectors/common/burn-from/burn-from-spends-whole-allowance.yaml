# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-spends-whole-allowance
profile: '*'
profile_version: '1.0'
title: burn_from can spend all of an allowance
kind: boundary
tier: spec
method: burn-from
tags: [r16]
rationale: >-
  Catches an allowance check that is off by one, and a remainder of zero that is not written.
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
  amount: { kind: literal, value: '400' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
