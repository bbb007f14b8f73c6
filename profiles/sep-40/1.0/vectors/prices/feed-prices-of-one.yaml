# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-one
profile: sep-40
profile_version: '1.0'
title: prices of one gives the newest record
kind: positive
method: prices
tags: [p9, p22]
rationale: Catches a list that starts at the oldest, or skips the newest.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '1' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: newest
    category: state
    description: It is the newest.
    predicate: result == null || published[0][0] in result
  - id: retained
    category: state
    description: It is given wherever price gives it.
    predicate: result != null || or_null(price(asset, now)) == null
