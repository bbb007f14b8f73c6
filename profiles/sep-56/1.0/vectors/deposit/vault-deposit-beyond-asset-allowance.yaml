# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-beyond-asset-allowance
profile: sep-56
profile_version: '1.0'
title: An operator cannot deposit more than the payer has allowed
kind: negative
tier: safety
method: deposit
tags: [v26, v12]
rationale: Catches an allowance that is only checked to be there.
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
inputs: { assets: '2 * lot + 1', receiver: carol, from: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
