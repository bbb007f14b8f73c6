# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-stranger-disturbs-no-token
profile: sep-50
profile_version: '1.0'
title: No call of a stranger's changes who owns a token
kind: boundary
tier: safety
method: other
tags: [n20, n21]
rationale: Catches an open function, whatever its name, that resets or moves tokens.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: mallory }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
assertions:
  - id: same-owners
    category: state
    description: Each token has its owner.
    predicate: all(ids, i => unchanged(or_null(owner_of(i))))
