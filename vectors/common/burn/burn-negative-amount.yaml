# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-negative-amount
profile: '*'
profile_version: '1.0'
title: A negative burn is refused
kind: negative
tier: safety
method: burn
tags: [r27]
rationale: Catches a missing sign check, which turns burn into a mint for anyone.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
