# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owner-of-other
profile: sep-50
profile_version: '1.0'
title: Each token has its own owner
kind: positive
method: owner-of
tags: [n20]
rationale: Catches an owner that is read from a neighbour.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: other }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: owner
    category: state
    description: It is bob.
    predicate: result == bob
