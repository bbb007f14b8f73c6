# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-the-most-unsigned
profile: sep-41
profile_version: '1.0'
title: The largest transfer needs its signature
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a signature that is asked for small amounts alone.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
largest_accepted: amount
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-signature
