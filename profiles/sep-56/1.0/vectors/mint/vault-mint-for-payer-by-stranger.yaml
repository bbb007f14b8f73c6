# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-for-payer-by-stranger
profile: sep-56
profile_version: '1.0'
title: A stranger cannot make a payer mint
kind: negative
tier: safety
method: mint
tags: [v12, v14]
rationale: Catches a mint that draws on the vault's allowance where the payer gets the shares.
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
    inputs: { by: alice, spender: $self, assets: '20 * lot' }
inputs: { shares: convert_to_shares(3 * lot), receiver: alice, from: alice, operator: mallory }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
