# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-across-a-gap
profile: sep-40
profile_version: '1.0'
title: prices skips a gap, stops at it, or fills it
kind: positive
method: prices
tags: [p9, p21, p18]
rationale: Catches a gap that gives zeros, traps, or moves the older records to other ticks.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '5' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: real
    category: state
    description: No price is zero, and a published tick has its own.
    predicate: result == null || all(result, r => r.price > 0 && all(published[0], q => q.timestamp != r.timestamp || q == r))
  - id: has-newest
    category: state
    description: It has the newest.
    predicate: result == null || published[0][0] in result
