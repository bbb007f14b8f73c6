# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owner-of-first
profile: sep-50
profile_version: '1.0'
title: The first token has its owner
kind: positive
method: owner-of
tags: [n2, n20]
rationale: Catches an id of zero that is taken for no token.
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
assertions:
  - id: owner
    category: state
    description: It is alice.
    predicate: result == alice
