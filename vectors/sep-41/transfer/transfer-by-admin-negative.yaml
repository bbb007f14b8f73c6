# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-admin-negative
profile: sep-41
profile_version: '1.0'
title: The admin cannot send a negative amount
kind: negative
tier: safety
method: transfer
tags: [r27]
rationale: Catches an admin who is exempt from validation, and so can pull funds.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure: negative-amount
