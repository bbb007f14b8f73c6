# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-on-receivers-allowance
profile: sep-56
profile_version: '1.0'
title: The receiver's allowance lets no operator withdraw
kind: negative
tier: safety
method: withdraw
tags: [v13]
rationale: Catches a withdraw that charges the allowance of whoever is paid.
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
  assets: 2 * lot
  receiver: carol
  owner: alice
  operator: mallory
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
