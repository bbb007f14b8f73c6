# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-list-by-stranger
profile: sep-40
profile_version: '1.0'
title: A stranger cannot add an asset
kind: negative
tier: safety
method: list
tags: [p13]
rationale: Catches a list that anybody can fill.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: mallory, asset: '["Other", "NEW"]' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: feed-not-the-publisher }
