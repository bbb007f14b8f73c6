# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-more
profile: sep-40
profile_version: '1.0'
title: prices gives what there is where more is asked for
kind: boundary
method: prices
tags: [p9, p18]
rationale: Catches a read that traps or pads with zeros past the oldest record.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '10' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: real
    category: state
    description: Each is one that was published, or an earlier real price.
    predicate: result == null || all(result, r => r in published[0] || r.price > 0 && r.timestamp < published[0][3].timestamp)
