# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-before-a-gap
profile: sep-40
profile_version: '1.0'
title: A gap leaves the records before it at their ticks
kind: positive
method: price
tags: [p8]
rationale: Catches a history that is counted in updates, and read in ticks.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: 'published[0][1].timestamp' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-record
    category: state
    description: It is the record that was published for that tick, or none.
    predicate: all(published[0], r => price(asset, r.timestamp) in [null, r])
