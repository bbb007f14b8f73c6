# yaml-language-server: $schema=../../../schema/vector.schema.json
id: name-after-idle-year
profile: sep-41
profile_version: '1.0'
title: The name survives a year without activity
kind: state
tier: safety
method: name
tags: [r31]
rationale: Catches a name in temporary storage.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
