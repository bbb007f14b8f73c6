# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-list-without-asset
profile: sep-40
profile_version: '1.0'
title: An asset that a list leaves at zero gets no price of zero
kind: state
tier: safety
method: publish
tags: [p18, p15, p19]
rationale: >-
  Catches "no update" stored as a price, a new timestamp on the old price, and later prices that
  slip into its place.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_in_bulk
    otherwise: the feed is told one price at a time
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: '0', timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: old-or-none
    category: state
    description: lastprice gives the old record, or none.
    predicate: or_null(lastprice(asset)) in [null, published[0][0]]
  - id: no-zero-in-history
    category: state
    description: price gives no zero.
    predicate: or_null(price(asset, now)) == null || price(asset, now).price != 0
  - id: others-updated
    category: state
    description: Each other asset has about its own price.
    predicate: all(quoted, (a, i) => i == 0 || or_null(lastprice(a)) == null || max(lastprice(a).price - published[i][0].price, published[i][0].price - lastprice(a).price) <= published[i][0].price / 100)
