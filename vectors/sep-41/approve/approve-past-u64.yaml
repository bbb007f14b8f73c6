# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-past-u64
profile: sep-41
profile_version: '1.0'
title: An allowance past 64 bits is stored whole
kind: positive
tier: spec
method: approve
tags: [r7, r12, r24]
rationale: Catches an allowance whose high half is dropped, with only the largest one treated apart.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  spender: { kind: actor, ref: router }
  amount: { kind: literal, value: '18446744073709551621' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
