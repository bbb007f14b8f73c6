# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-after-idle-year
profile: sep-41
profile_version: '1.0'
title: The supply survives a year without activity
kind: state
tier: safety
method: total-supply
tags: [r30, r31]
rationale: Catches a supply in temporary storage, which restarts from zero.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1000' }
