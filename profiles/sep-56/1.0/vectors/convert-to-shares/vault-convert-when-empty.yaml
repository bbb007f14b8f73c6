# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-convert-when-empty
profile: sep-56
profile_version: '1.0'
title: An empty vault has a rate
kind: positive
method: convert-to-shares
tags: [v5, v1]
rationale: Catches a division by a supply of zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '5 * lot' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: positive
    category: state
    description: A deposit is worth some shares.
    predicate: result > 0
