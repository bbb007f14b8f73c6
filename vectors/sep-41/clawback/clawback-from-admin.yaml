# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-from-admin
profile: sep-41
profile_version: '1.0'
title: The admin can claw back from itself
kind: state
tier: spec
method: clawback
tags: [r22, r32]
rationale: Catches a clawback from the admin that asks nobody, or leaves the supply.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
