# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-of-five
profile: sep-50
profile_version: '1.0'
title: A batch gives that many new tokens
kind: positive
method: batch
tags: [n2, n13, n19]
rationale: Catches a batch that counts as one, or starts at an id that exists.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: carol, amount: '5' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
