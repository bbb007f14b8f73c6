# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-uri-of-token
profile: sep-50
profile_version: '1.0'
title: A token has a URI
kind: positive
method: token-uri
tags: [n1]
rationale: Catches a URI that traps for the first id.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: first }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
