# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owner-of-before-any-mint
profile: sep-50
profile_version: '1.0'
title: A collection that has minted nothing has no next token
kind: negative
method: owner-of
tags: [n3]
rationale: Catches a counter of zero that is taken to cover id zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: 'len(ids) == 0 ? 0 : u32.max' }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
