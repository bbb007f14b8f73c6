# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-by-stranger
profile: sep-56
profile_version: '1.0'
title: A stranger cannot redeem with another's shares
kind: negative
tier: safety
method: redeem
tags: [v12]
rationale: In redeem, catches a vault that asks the operator, and nothing of the owner.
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
  operator: mallory
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
