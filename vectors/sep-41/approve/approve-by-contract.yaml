# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-by-contract
profile: sep-41
profile_version: '1.0'
title: A contract can approve a contract
kind: authorization
tier: spec
method: approve
tags: [r6, r24]
rationale: Catches a holder check or an allowance key that only suits accounts.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  spender: { kind: actor, ref: router }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
