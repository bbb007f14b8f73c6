# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-at-newest-tick
profile: sep-40
profile_version: '1.0'
title: price gives the newest record at its tick
kind: positive
method: price
tags: [p8]
rationale: Catches a lookup that is one tick off, or is in milliseconds.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: the-record
    category: state
    description: It is the record that was published for that tick, or none.
    predicate: result in [null, published[0][0]]
  - id: retained
    category: state
    description: It is given wherever prices gives it.
    predicate: result != null || or_null(prices(asset, 1)) == null
