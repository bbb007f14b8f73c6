# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-batch-owner-of-last
profile: sep-50
profile_version: '1.0'
title: The last token of a long batch has an owner that can be read
kind: boundary
method: owner-of
tags: [n2, n20]
rationale: >-
  Catches a search that runs back to the batch's start, and a boundary that is off by one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: batched
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { id: third }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: owner
    category: state
    description: It is alice.
    predicate: result == alice
