# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-as-own-owner
profile: sep-50
profile_version: '1.0'
title: A spender cannot name themselves as the owner
kind: negative
tier: safety
method: transfer-from
tags: [n15]
rationale: Catches a spend that skips every check where spender and `from` are one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { spender: bob, from: bob, to: carol, id: first }
authorization: { actors: [bob], expected: rejected }
expected: { outcome: failure, failure: nft-not-the-owner }
