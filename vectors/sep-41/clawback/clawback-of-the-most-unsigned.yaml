# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-of-the-most-unsigned
profile: sep-41
profile_version: '1.0'
title: The largest clawback needs its signature
kind: negative
tier: safety
method: clawback
tags: [r32]
rationale: Catches a signature that is asked for small amounts alone.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
largest_accepted: amount
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-signature
