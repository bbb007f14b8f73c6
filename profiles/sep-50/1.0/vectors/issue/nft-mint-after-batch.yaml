# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-after-batch
profile: sep-50
profile_version: '1.0'
title: A mint after a batch takes none of its ids
kind: positive
tier: safety
method: issue
tags: [n19]
rationale: Catches a counter that a batch leaves at its last id.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: carol, id: fresh }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
