# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-first
profile: sep-50
profile_version: '1.0'
title: An owner can transfer the first token
kind: event
method: transfer
tags: [n5, n13]
rationale: >-
  Catches a transfer that leaves the owner or a balance as it was, at the id that is often zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
