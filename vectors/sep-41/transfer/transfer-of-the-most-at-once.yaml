# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-the-most-at-once
profile: sep-41
profile_version: '1.0'
title: The largest balance can be sent in one transfer
kind: boundary
tier: interop
method: transfer
tags: [r4]
rationale: Shows a limit on one transfer, which may be a policy, or a conversion that traps.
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
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
