# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-signed-by-recipient
profile: sep-50
profile_version: '1.0'
title: The recipient's signature does not move a token
kind: authorization
tier: safety
method: transfer
tags: [n14]
rationale: Catches a transfer that asks `to`.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: mallory, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-wrong-signature }
