# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-query-asset
profile: sep-56
profile_version: '1.0'
title: query_asset names the asset
kind: positive
method: query-asset
tags: [v1, v2]
rationale: Catches a vault that names itself, or another token than it takes.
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
