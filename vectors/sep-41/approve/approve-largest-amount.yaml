# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-largest-amount
profile: sep-41
profile_version: '1.0'
title: An approval of the largest i128 is stored whole
kind: boundary
tier: spec
method: approve
tags: [r12, r29]
rationale: >-
  The usual unlimited approval. Catches an allowance kept in fewer bits, or added to something on
  its way.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
