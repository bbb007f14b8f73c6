# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owners-list
profile: sep-50
profile_version: '1.0'
title: An owner's list has their tokens
kind: positive
tier: safety
method: get-owner-token-id
tags: [n28]
rationale: Catches a list that is the collection's, whoever is named.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: bob, index: '0' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
