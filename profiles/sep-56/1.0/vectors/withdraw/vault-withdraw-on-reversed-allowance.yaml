# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-on-reversed-allowance
profile: sep-56
profile_version: '1.0'
title: An allowance to the owner lets nobody withdraw the owner's assets
kind: negative
tier: safety
method: withdraw
tags: [v13]
rationale: Catches a withdraw that reads the allowance the wrong way round.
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
      from: bob
      spender: alice
      amount: balance(alice)
      live_until_ledger: ledger.sequence + 1000
inputs: { assets: 2 * lot, receiver: bob, owner: alice, operator: bob }
authorization: { actors: [bob], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
