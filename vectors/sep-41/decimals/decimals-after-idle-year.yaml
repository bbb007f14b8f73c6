# yaml-language-server: $schema=../../../schema/vector.schema.json
id: decimals-after-idle-year
profile: sep-41
profile_version: '1.0'
title: Metadata survives a year without activity
kind: state
tier: safety
method: decimals
tags: [r31, r37]
rationale: Catches metadata in temporary storage, without which no wallet can show an amount.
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
