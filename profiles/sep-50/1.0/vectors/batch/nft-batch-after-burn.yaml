# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-after-burn
profile: sep-50
profile_version: '1.0'
title: A batch after a burn takes no live id, and is listed
kind: invariant
tier: safety
method: batch
requires: [burn]
tags: [n19, n28]
rationale: Catches a batch that starts at the supply, and a place in a list that a burn left filled.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs: { from: alice, id: first }
inputs: { by: admin, to: carol, amount: '3' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
