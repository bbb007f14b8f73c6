# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-stranger-cannot-swap-asset
profile: sep-56
profile_version: '1.0'
title: No call of a stranger's changes the asset, or what a holder has
kind: boundary
tier: safety
method: other
tags: [v22]
rationale: Catches an open initializer or setter, whatever its name.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: mallory }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
assertions:
  - id: same-asset
    category: state
    description: The asset is the same.
    predicate: unchanged(query_asset())
  - id: same-shares
    category: state
    description: The holder has the same shares.
    predicate: unchanged(balance(alice))
  - id: same-worth
    category: state
    description: They are worth no less.
    predicate: delta(convert_to_assets(balance(alice))) >= 0
