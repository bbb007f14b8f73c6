# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-beyond-balance
profile: sep-41
profile_version: '1.0'
title: An approval may exceed the balance
kind: positive
tier: spec
method: approve
tags: [r12]
rationale: Catches an allowance that is refused, or quietly capped, above the balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '5000' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
