# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-for-last-asset
profile: sep-40
profile_version: '1.0'
title: A price for one asset goes to that asset
kind: state
tier: safety
method: publish
tags: [p19, p3]
rationale: Catches an update that lands on a neighbour, or on the other kind of asset.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: tick
inputs: { by: admin, asset: 'quoted[len(quoted) - 1]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
