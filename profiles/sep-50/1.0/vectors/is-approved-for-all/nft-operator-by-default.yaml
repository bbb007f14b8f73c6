# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-by-default
profile: sep-50
profile_version: '1.0'
title: Nobody is an operator by default
kind: positive
method: is-approved-for-all
tags: [n10]
rationale: Catches a getter that traps on a missing entry, or gives true.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: carol }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: no
    category: state
    description: It gives false.
    predicate: not(result)
