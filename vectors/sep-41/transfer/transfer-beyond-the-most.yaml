# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-beyond-the-most
profile: sep-41
profile_version: '1.0'
title: The largest holder cannot overdraw
kind: negative
tier: safety
method: transfer
tags: [r26]
rationale: Catches a balance that is compared in fewer bits than it has.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { alice: '1000', vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount:
    kind: arithmetic
    op: '+'
    operands:
      - { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
      - { kind: literal, value: '1' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
