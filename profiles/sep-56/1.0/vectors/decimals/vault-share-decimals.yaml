# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-share-decimals
profile: sep-56
profile_version: '1.0'
title: Shares have at least the asset's decimals
kind: positive
tier: interop
method: decimals
tags: [v29]
rationale: Catches shares that are shown as coarser than what they stand for.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: fine-enough
    category: state
    description: They are no fewer.
    predicate: result >= asset.decimals()
