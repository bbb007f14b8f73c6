# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-list-new-asset
profile: sep-40
profile_version: '1.0'
title: A new asset changes nothing else
kind: positive
tier: safety
method: list
tags: [p19, p2, p26, p6, p20]
rationale: >-
  Catches records that are kept by position and shift, and settings that are written anew.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: admin, asset: '["Other", "NEW"]' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
assertions:
  - id: no-price-yet
    category: state
    description: The new asset has no record of another.
    predicate: all(published, records => or_null(lastprice(asset)) != records[0])
