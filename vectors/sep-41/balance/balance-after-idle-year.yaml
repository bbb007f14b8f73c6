# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-after-idle-year
profile: sep-41
profile_version: '1.0'
title: A balance survives a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: >-
  That is longer than any entry lives, so it catches balances in temporary storage, however far
  they are extended.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1000' }
