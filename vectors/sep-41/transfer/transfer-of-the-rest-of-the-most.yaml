# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-the-rest-of-the-most
profile: sep-41
profile_version: '1.0'
title: A large balance that has shrunk can be emptied
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: Catches a wide entry that is left behind when a balance becomes small.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: vault }
      to: { kind: actor, ref: pool }
      amount:
        kind: arithmetic
        op: '-'
        operands:
          - { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
          - { kind: literal, value: '100' }
    may_fail: true
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: either
