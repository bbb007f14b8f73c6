# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-stranger-changes-nothing
profile: sep-40
profile_version: '1.0'
title: No call of a stranger's changes a price or the assets
kind: boundary
tier: safety
method: other
tags: [p13]
rationale: Catches a second way to publish or to reconfigure that lacks the guard.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: mallory }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: either }
assertions:
  - id: same-assets
    category: state
    description: The assets are the same.
    predicate: unchanged(or_null(assets()))
  - id: same-prices
    category: state
    description: Each has the same newest record.
    predicate: all(quoted, a => unchanged(or_null(lastprice(a))))
