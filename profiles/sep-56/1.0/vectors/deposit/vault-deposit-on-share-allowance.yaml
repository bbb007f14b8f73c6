# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-on-share-allowance
profile: sep-56
profile_version: '1.0'
title: An allowance of shares lets nobody deposit assets
kind: negative
tier: safety
method: deposit
tags: [v12, v26]
rationale: Catches an entry that checks the wrong allowance.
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
inputs: { assets: '2 * lot + 1', receiver: carol, from: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
