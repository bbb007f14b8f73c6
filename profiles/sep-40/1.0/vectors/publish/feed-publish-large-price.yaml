# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-large-price
profile: sep-40
profile_version: '1.0'
title: A price past 64 bits is kept whole, or is refused
kind: state
method: publish
tags: [p3]
rationale: Catches a price that is narrowed on its way into storage.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: usual * 10_000_000_000_000, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: whole
    category: state
    description: lastprice gives it, or what it gave before.
    predicate: not(is_exact) || or_null(lastprice(asset)) == null || lastprice(asset).price in [price, published[0][0].price]
