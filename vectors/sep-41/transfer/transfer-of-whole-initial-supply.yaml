# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-of-whole-initial-supply
profile: sep-41
profile_version: '1.0'
title: An initial supply that is sent away is gone
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: >-
  Catches an initial supply that is the default of an absent entry, and returns when a transfer
  removes it.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  deployment: preminted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
