# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-past-u32
profile: sep-41
profile_version: '1.0'
title: An allowance past 32 bits is stored whole
kind: positive
tier: spec
method: approve
tags: [r7, r12, r24]
rationale: Catches an allowance that is narrowed, with only the largest one treated apart.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  spender: { kind: actor, ref: router }
  amount: { kind: literal, value: '4294967301' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
