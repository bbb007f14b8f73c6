# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-after-burn
profile: sep-50
profile_version: '1.0'
title: A second burn keeps the lists right
kind: state
tier: safety
method: burn
tags: [n22, n28]
rationale: >-
  In burn, catches a list that fills a gap with its last token, and forgets where that now is.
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
inputs: { from: alice, id: third }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
