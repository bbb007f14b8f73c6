# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-of-each-asset
profile: sep-40
profile_version: '1.0'
title: Each asset has its own newest price
kind: invariant
method: lastprice
tags: [p7, p3, p19]
rationale: >-
  Catches an index that slips, two kinds of asset under one key, and an asset with another scale.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[len(quoted) - 1]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-record
    category: state
    description: It is the newest that was published for that asset.
    predicate: all(quoted, (a, i) => lastprice(a) == published[i][0])
