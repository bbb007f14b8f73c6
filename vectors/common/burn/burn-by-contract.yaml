# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-by-contract
profile: '*'
profile_version: '1.0'
title: A contract can burn its own funds
kind: authorization
tier: spec
method: burn
tags: [r15, r24]
rationale: >-
  Catches a burn that only an account can authorize, which breaks every redemption contract.
fixtures:
  actors:
    - { name: vault, kind: contract }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
