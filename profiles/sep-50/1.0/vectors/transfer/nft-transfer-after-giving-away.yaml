# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-after-giving-away
profile: sep-50
profile_version: '1.0'
title: A former owner cannot transfer again
kind: negative
tier: safety
method: transfer
tags: [n15]
rationale: Catches a record of the owner that the first transfer left behind.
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
    inputs: { from: alice, to: carol, id: first }
inputs: { from: alice, to: mallory, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-not-the-owner }
