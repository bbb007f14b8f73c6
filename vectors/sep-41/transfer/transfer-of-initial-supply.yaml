# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-initial-supply
profile: sep-41
profile_version: '1.0'
title: What the admin was given at deployment moves exactly
kind: boundary
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches a fault at large amounts in a token whose whole supply starts with the admin.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
largest_accepted: amount
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
