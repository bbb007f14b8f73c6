# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-by-stranger
profile: sep-50
profile_version: '1.0'
title: A stranger cannot mint a batch
kind: negative
tier: safety
method: batch
tags: [n21]
rationale: In a batch, catches a mint that asks nobody, or whoever is named as its caller.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - assume: not(batch_is_public)
    otherwise: anybody may mint
inputs: { by: mallory, to: mallory, amount: '2' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-the-admin }
