# yaml-language-server: $schema=../../../schema/vector.schema.json
id: symbol-is-readable
profile: sep-41
profile_version: '1.0'
title: symbol can be read by anyone
kind: positive
tier: spec
method: symbol
tags: [r1, r35, r37]
rationale: >-
  Catches a symbol that set-up never stored, or that is stored as another type than it is
  declared.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: read, method: symbol, args: [] }
