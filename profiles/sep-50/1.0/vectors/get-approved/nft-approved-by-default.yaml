# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approved-by-default
profile: sep-50
profile_version: '1.0'
title: A new token has no approved address
kind: positive
method: get-approved
tags: [n4]
rationale: Catches a getter that traps on a missing entry, or gives the owner.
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
  - id: none
    category: state
    description: It gives none.
    predicate: result == null
