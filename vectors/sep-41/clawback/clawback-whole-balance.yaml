# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-whole-balance
profile: sep-41
profile_version: '1.0'
title: A clawback can empty a balance
kind: positive
tier: spec
method: clawback
tags: [r22]
rationale: Catches an emptied entry that is not written, or not removed.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
