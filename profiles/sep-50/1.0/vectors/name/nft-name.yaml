# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-name
profile: sep-50
profile_version: '1.0'
title: The collection has a name
kind: positive
method: name
tags: [n1, n27]
rationale: Catches metadata that set-up never stored.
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
