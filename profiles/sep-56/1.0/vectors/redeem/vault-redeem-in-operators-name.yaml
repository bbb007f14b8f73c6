# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-in-operators-name
profile: sep-56
profile_version: '1.0'
title: Nobody can redeem in an operator's name
kind: authorization
tier: safety
method: redeem
tags: [v12]
rationale: >-
  In redeem, catches a vault that checks the allowance, and asks nobody where the operator is not
  the owner.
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
inputs:
  shares: convert_to_shares(7 * lot) / 3
  receiver: mallory
  owner: alice
  operator: carol
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
