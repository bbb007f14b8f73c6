# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-by-stranger-later
profile: sep-40
profile_version: '1.0'
title: A stranger cannot publish to a feed that has prices
kind: negative
tier: safety
method: publish
tags: [p13]
rationale: >-
  Catches a guard that holds for the first update alone, or lapses once the feed is stale.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: '7 * 86_400'
inputs: { by: mallory, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: feed-not-the-publisher }
