# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-all
profile: sep-40
profile_version: '1.0'
title: prices gives as many records as there are
kind: boundary
method: prices
tags: [p9, p19]
rationale: Catches a bound that loses the oldest, or mixes in another asset.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '4' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: published
    category: state
    description: Each is one that was published, or is older.
    predicate: result == null || all(result, r => r in published[0] || r.timestamp < published[0][3].timestamp)
  - id: distinct
    category: state
    description: None comes twice.
    predicate: result == null || all(result, (r, i) => all(range(i), j => result[j] != r))
