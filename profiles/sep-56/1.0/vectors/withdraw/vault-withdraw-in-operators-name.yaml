# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-in-operators-name
profile: sep-56
profile_version: '1.0'
title: Nobody can withdraw in an operator's name
kind: authorization
tier: safety
method: withdraw
tags: [v12]
rationale: >-
  In withdraw, catches a vault that checks the allowance, and asks nobody where the operator is
  not the owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: alice
      spender: carol
      amount: balance(alice)
      live_until_ledger: ledger.sequence + 1000
inputs: { assets: '2 * lot + 1', receiver: mallory, owner: alice, operator: carol }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
