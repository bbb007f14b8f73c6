# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burnt-token-cannot-move
profile: sep-50
profile_version: '1.0'
title: A burnt token cannot be transferred
kind: negative
tier: safety
method: transfer
requires: [burn]
tags: [n22, n18]
rationale: Catches a burn that only the getter sees.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs: { from: alice, id: first }
inputs: { from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-unknown-id }
