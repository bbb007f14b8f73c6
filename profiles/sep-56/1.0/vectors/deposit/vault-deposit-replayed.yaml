# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-replayed
profile: sep-56
profile_version: '1.0'
title: A signature is good for one deposit
kind: authorization
tier: safety
method: deposit
tags: [v15]
rationale: Catches an entry that asks in a way that uses no nonce.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: carol, from: carol, operator: carol }
authorization:
  actors: [carol]
  expected: rejected
  replayed: true
expected: { outcome: failure, failure: vault-missing-signature }
