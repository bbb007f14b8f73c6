# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-as-own-owner
profile: sep-50
profile_version: '1.0'
title: To name oneself as the owner lets nobody burn
kind: negative
tier: safety
method: burn-from
tags: [n22, n15]
rationale: Catches a shortcut for an owner that never checks who owns the token.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { spender: bob, from: bob, id: first }
authorization: { actors: [bob], expected: rejected }
expected: { outcome: failure, failure: nft-not-the-owner }
