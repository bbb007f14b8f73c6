# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-signed-by-receiver
profile: sep-56
profile_version: '1.0'
title: The receiver's signature does not do for redeem
kind: authorization
tier: safety
method: redeem
tags: [v12]
rationale: Catches redeem asking the receiver in place of the operator.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  shares: convert_to_shares(7 * lot) / 3
  receiver: mallory
  owner: alice
  operator: alice
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-wrong-signature }
