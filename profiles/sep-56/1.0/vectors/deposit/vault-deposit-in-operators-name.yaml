# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-in-operators-name
profile: sep-56
profile_version: '1.0'
title: Nobody can deposit in an operator's name
kind: authorization
tier: safety
method: deposit
tags: [v12]
rationale: >-
  In deposit, catches a vault that checks the allowance, and asks nobody where the operator is not
  the payer.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: permit
    inputs: { by: alice, spender: carol, assets: '20 * lot' }
inputs: { assets: '2 * lot + 1', receiver: mallory, from: alice, operator: carol }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
