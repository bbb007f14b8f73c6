# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-of-anothers-token
profile: sep-50
profile_version: '1.0'
title: Nobody can transfer another's token
kind: negative
tier: safety
method: transfer
tags: [n15]
rationale: Catches a transfer that asks `from`, and checks only that they own something.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: bob, to: carol, id: first }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: nft-not-the-owner }
