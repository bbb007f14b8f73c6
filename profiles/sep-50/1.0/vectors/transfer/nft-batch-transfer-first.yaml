# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-transfer-first
profile: sep-50
profile_version: '1.0'
title: To move the first token of a batch moves no other
kind: invariant
tier: safety
method: transfer
tags: [n5, n20]
rationale: Catches neighbours whose owner is inferred from the first token.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
