# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-total-assets-follows-deposit
profile: sep-56
profile_version: '1.0'
title: total_assets rises by a deposit, less any fee
kind: positive
method: deposit
tags: [v2]
rationale: Catches a deposit that is counted twice, or not at all.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '3 * lot', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
assertions:
  - id: not-overstated
    category: state
    description: It rises by no more than was paid.
    predicate: delta(total_assets()) <= assets
  - id: counted
    category: state
    description: It rises by most of what was paid.
    predicate: delta(total_assets()) >= assets / 2
