# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-on-share-allowance
profile: sep-56
profile_version: '1.0'
title: An allowance of shares lets nobody pay for a mint
kind: negative
tier: safety
method: mint
tags: [v12, v26]
rationale: Catches a mint that checks the wrong allowance.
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
      amount: i64.max
      live_until_ledger: ledger.sequence + 1000
inputs: { shares: convert_to_shares(3 * lot), receiver: carol, from: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
