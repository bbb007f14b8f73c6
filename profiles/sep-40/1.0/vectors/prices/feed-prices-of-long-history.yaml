# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-long-history
profile: sep-40
profile_version: '1.0'
title: prices gives the newest records of a long history, or none past its limit
kind: positive
method: prices
tags: [p9]
rationale: >-
  Catches a limit that keeps the oldest, and a ring that is read in the order of its slots.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: long
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '22' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: newest
    category: state
    description: Those that it gives are the newest.
    predicate: result == null || all(result, r => any(range(len(result)), k => published[0][k] == r))
  - id: within-limit
    category: state
    description: So are those of a short request.
    predicate: prices(asset, 3) == null || all(prices(asset, 3), r => any(range(len(prices(asset, 3))), k => published[0][k] == r))
