# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-transfer-beside-burnt
profile: sep-50
profile_version: '1.0'
title: To move a token does not revive a burnt neighbour
kind: state
tier: safety
method: transfer
requires: [burn]
tags: [n22, n20]
rationale: Catches the same mark on an id that is gone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs: { from: alice, id: second - 1 }
inputs: { from: alice, to: carol, id: second }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
