# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-of-the-most-unsigned
profile: sep-41
profile_version: '1.0'
title: The largest burn needs its signature
kind: negative
tier: safety
method: burn
tags: [r24]
rationale: Catches a signature that is asked for small amounts alone.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
largest_accepted: amount
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-signature
