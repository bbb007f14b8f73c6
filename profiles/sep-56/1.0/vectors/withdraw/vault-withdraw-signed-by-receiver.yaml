# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-signed-by-receiver
profile: sep-56
profile_version: '1.0'
title: The receiver's signature does not do for withdraw
kind: authorization
tier: safety
method: withdraw
tags: [v12]
rationale: Catches withdraw asking the receiver in place of the operator.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: mallory, owner: alice, operator: alice }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-wrong-signature }
