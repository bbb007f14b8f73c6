# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-burn-middle
profile: sep-50
profile_version: '1.0'
title: To burn the middle token of a batch burns no other
kind: invariant
tier: safety
method: burn
tags: [n22, n20]
rationale: >-
  Catches neighbours that lose their owner with the middle token, and a burnt one that is inferred
  again.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, id: second }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
