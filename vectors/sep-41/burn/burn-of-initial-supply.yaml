# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-of-initial-supply
profile: sep-41
profile_version: '1.0'
title: What the deployment gave the admin burns like any funds
kind: boundary
tier: spec
method: burn
tags: [r15]
rationale: Catches an initial supply that is stored apart from other balances.
fixtures:
  actors:
    - { name: admin, kind: account }
  deployment: preminted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: admin }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
