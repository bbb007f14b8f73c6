# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-zero
profile: '*'
profile_version: '1.0'
title: A burn of zero succeeds, even with no balance
kind: boundary
tier: interop
method: burn
tags: [r33]
rationale: Catches a check for a positive amount or for an existing entry.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '0' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
