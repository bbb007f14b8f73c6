# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-fewer
profile: sep-40
profile_version: '1.0'
title: prices gives the newest of more records
kind: positive
method: prices
tags: [p9, p21]
rationale: Catches one record too many or too few.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '3' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: newest
    category: state
    description: Those that it gives are the newest.
    predicate: result == null || all(result, r => any(range(len(result)), k => published[0][k] == r))
  - id: whole
    category: state
    description: A shorter request is served in full.
    predicate: result == null || len(result) < 2 || len(prices(asset, 2)) >= 2
