# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-by-empty-holder
profile: '*'
profile_version: '1.0'
title: An address that never held the token cannot burn
kind: negative
tier: safety
method: burn
tags: [r3, r26]
rationale: >-
  Catches a check that is skipped where there is no entry, with which anyone can fake a
  redemption.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_balance
