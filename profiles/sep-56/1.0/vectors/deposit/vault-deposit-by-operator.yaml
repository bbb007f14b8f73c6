# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-by-operator
profile: sep-56
profile_version: '1.0'
title: An operator with an allowance can deposit
kind: state
tier: interop
method: deposit
tags: [v26, v10]
rationale: >-
  In deposit, catches an allowance that is not spent, or is spent in the wrong unit, and roles
  that are swapped among three addresses.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: permit
    inputs: { by: alice, spender: carol, assets: '20 * lot' }
inputs: { assets: '2 * lot + 1', receiver: bob, from: alice, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
