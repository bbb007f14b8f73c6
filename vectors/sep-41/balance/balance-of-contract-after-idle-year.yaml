# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-contract-after-idle-year
profile: sep-41
profile_version: '1.0'
title: A contract's balance survives a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: Catches temporary storage for the balances of contracts alone.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: vault }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1000' }
