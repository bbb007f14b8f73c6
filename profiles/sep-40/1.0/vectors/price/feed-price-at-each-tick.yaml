# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-at-each-tick
profile: sep-40
profile_version: '1.0'
title: price gives each tick's own record, for each asset
kind: invariant
method: price
tags: [p8, p19]
rationale: Catches the latest price for any time, and a history that is shared by the assets.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now - 2 * tick }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: each-record
    category: state
    description: It is the record that was published for that tick, or none.
    predicate: all(quoted, (a, i) => all(published[i], r => price(a, r.timestamp) in [null, r]))
  - id: retained
    category: state
    description: It gives each record that prices gives.
    predicate: or_null(prices(asset, 4)) == null || all(prices(asset, 4), r => price(asset, r.timestamp) != null)
