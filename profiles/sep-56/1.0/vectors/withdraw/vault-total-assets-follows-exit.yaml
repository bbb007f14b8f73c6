# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-total-assets-follows-exit
profile: sep-56
profile_version: '1.0'
title: total_assets falls by what an exit pays
kind: positive
method: withdraw
tags: [v2, v4]
rationale: Catches a running total that exits never lower.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '3 * lot', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: counted
    category: state
    description: It falls by at least what was paid.
    predicate: delta(total_assets()) <= -assets
