# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-of-whole-initial-supply
profile: sep-41
profile_version: '1.0'
title: An initial supply that is clawed back is gone
kind: boundary
tier: spec
method: clawback
tags: [r22]
rationale: Catches an initial supply that returns when a clawback removes its entry.
fixtures:
  actors:
    - { name: admin, kind: account }
  deployment: preminted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: admin }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
