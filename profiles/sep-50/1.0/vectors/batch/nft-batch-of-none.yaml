# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-of-none
profile: sep-50
profile_version: '1.0'
title: A batch of none is refused, or changes nothing
kind: boundary
tier: safety
method: batch
tags: [n19]
rationale: >-
  Catches a last id that is reckoned one below the first, which is the token of somebody else.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: carol, amount: '0' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
