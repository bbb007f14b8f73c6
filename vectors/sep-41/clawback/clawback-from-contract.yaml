# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-from-contract
profile: sep-41
profile_version: '1.0'
title: A clawback debits a contract like an account
kind: positive
tier: spec
method: clawback
tags: [r22]
rationale: Catches a clawback that treats contracts apart.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
