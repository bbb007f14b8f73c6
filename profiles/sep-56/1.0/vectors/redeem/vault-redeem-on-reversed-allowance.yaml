# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-on-reversed-allowance
profile: sep-56
profile_version: '1.0'
title: An allowance to the owner lets nobody redeem the owner's shares
kind: negative
tier: safety
method: redeem
tags: [v13]
rationale: Catches an exit that reads the allowance the wrong way round.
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
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: bob, owner: alice, operator: bob }
authorization: { actors: [bob], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
