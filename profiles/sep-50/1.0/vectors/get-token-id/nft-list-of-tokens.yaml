# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-list-of-tokens
profile: sep-50
profile_version: '1.0'
title: The list has every token
kind: invariant
tier: safety
method: get-token-id
tags: [n28]
rationale: Catches a list that a mint does not add to.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { index: '0' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
