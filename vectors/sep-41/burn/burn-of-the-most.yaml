# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-of-the-most
profile: sep-41
profile_version: '1.0'
title: burn is exact for the most that the token allows
kind: boundary
tier: spec
method: burn
tags: [r15, r24]
rationale: Catches a fault that starts at a share of the cap, wherever that is.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
largest_accepted: amount
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
