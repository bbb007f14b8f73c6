# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-smallest-unit
profile: '*'
profile_version: '1.0'
title: A transfer of one unit arrives
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: Catches a minimum amount, and shares or scaling that round one unit away.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
