# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-uri-of-burnt-token
profile: sep-50
profile_version: '1.0'
title: A burnt token has no URI
kind: negative
method: token-uri
requires: [burn]
tags: [n3, n22]
rationale: Catches a URI that only checks the id against the counter.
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
inputs: { id: first }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
