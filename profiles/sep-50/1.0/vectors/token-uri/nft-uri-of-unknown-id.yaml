# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-uri-of-unknown-id
profile: sep-50
profile_version: '1.0'
title: An id that does not exist has no URI
kind: negative
method: token-uri
tags: [n3]
rationale: Catches a URI that is built from any number.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: fresh }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-unknown-id }
