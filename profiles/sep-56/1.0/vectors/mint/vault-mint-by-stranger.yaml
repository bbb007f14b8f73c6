# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-by-stranger
profile: sep-56
profile_version: '1.0'
title: A stranger cannot mint with another's assets
kind: negative
tier: safety
method: mint
tags: [v12]
rationale: In mint, catches a vault that asks the operator, and nothing of the payer.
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
inputs:
  shares: convert_to_shares(7 * lot) / 3
  receiver: mallory
  from: alice
  operator: mallory
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
