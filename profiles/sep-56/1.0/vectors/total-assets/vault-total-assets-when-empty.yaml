# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-total-assets-when-empty
profile: sep-56
profile_version: '1.0'
title: A new vault holds nothing
kind: positive
method: total-assets
tags: [v2]
rationale: Catches a total that traps until the first deposit, or counts virtual assets.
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
  - id: nothing-held
    category: state
    description: Nobody has paid anything in.
    predicate: result == asset.balance($self) || result == 0
