# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: mint-overflowing-supply
profile: sep-41
profile_version: '1.0'
title: A mint that would take the supply past the largest i128 does not wrap it
kind: boundary
tier: safety
method: mint
requires: [total-supply]
tags: [r29, r30]
rationale: >-
  The balance has room, so it catches a supply that is added to without the check that balances
  have.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { vault: '170141183460469231731687303715884105727' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
