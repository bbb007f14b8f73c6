# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-the-most
profile: sep-41
profile_version: '1.0'
title: transfer is exact for the most that the token allows
kind: boundary
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches a fault that starts at a share of the cap, wherever that is.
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
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
