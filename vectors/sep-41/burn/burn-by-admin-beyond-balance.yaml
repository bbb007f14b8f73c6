# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-by-admin-beyond-balance
profile: sep-41
profile_version: '1.0'
title: The admin cannot burn more than it has
kind: negative
tier: safety
method: burn
tags: [r26]
rationale: Catches an admin who is exempt from the balance, and so can shrink the supply alone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  from: { kind: actor, ref: admin }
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
