# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-beyond-asset-allowance
profile: sep-56
profile_version: '1.0'
title: An operator cannot mint for more than the payer has allowed
kind: negative
tier: safety
method: mint
tags: [v26, v12]
rationale: Catches a mint that only checks that an allowance is there.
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
    inputs: { by: alice, spender: carol, assets: '2 * lot' }
inputs: { shares: convert_to_shares(3 * lot), receiver: carol, from: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
