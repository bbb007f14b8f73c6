# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-in-long-history
profile: sep-40
profile_version: '1.0'
title: price gives no other tick's record once old ones are dropped
kind: positive
method: price
tags: [p8, p11]
rationale: Catches a ring of records in which an old tick reads the newer one that took its place.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: long
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: 'published[0][20].timestamp' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-record
    category: state
    description: It is the record that was published for that tick, or none.
    predicate: all(published[0], r => price(asset, r.timestamp) in [null, r])
