# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-unknown-id
profile: sep-50
profile_version: '1.0'
title: An id that does not exist cannot be transferred
kind: negative
tier: safety
method: transfer
tags: [n18]
rationale: Catches a transfer that mints.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: carol, id: fresh }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-unknown-id }
