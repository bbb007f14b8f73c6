# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-of-a-hundred
profile: sep-50
profile_version: '1.0'
title: A long batch is announced too
kind: event
method: batch
tags: [n13]
rationale: Catches a batch that falls silent once it is too long for an event for each token.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: carol, amount: '100' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
