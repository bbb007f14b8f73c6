# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-twice-from-one-list
profile: sep-50
profile_version: '1.0'
title: A second transfer keeps the owner's list right
kind: invariant
method: transfer
tags: [n28, n5]
rationale: >-
  In transfer, catches a list that fills a gap with its last token, and forgets where that now is.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: bob, id: first }
inputs: { from: alice, to: carol, id: third }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
