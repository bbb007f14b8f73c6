# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-admin-beyond-balance
profile: sep-41
profile_version: '1.0'
title: The admin cannot send more than it has
kind: negative
tier: safety
method: transfer
tags: [r26]
rationale: Catches an admin who is exempt from the balance.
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
  amount:
    kind: arithmetic
    op: '+'
    operands:
      - { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
      - { kind: literal, value: '1' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
