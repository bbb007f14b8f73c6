# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-owner-of-first
profile: sep-50
profile_version: '1.0'
title: The first token of a long batch has an owner that can be read
kind: boundary
method: owner-of
tags: [n2, n20]
rationale: >-
  Catches a search for the owner that runs from here to the batch's end, past the network's budget.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: first }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: owner
    category: state
    description: It is alice.
    predicate: result == alice
