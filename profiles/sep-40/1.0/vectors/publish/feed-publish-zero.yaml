# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-zero
profile: sep-40
profile_version: '1.0'
title: A price of zero is refused, or is not served
kind: state
tier: interop
method: publish
tags: [p18]
rationale: Warns of a feed that passes on a zero, which a consumer would divide by.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: not(is_in_bulk)
    otherwise: the feed is told all of its prices at once
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: '0', timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: not-zero
    category: state
    description: lastprice gives none, or a real price.
    predicate: or_null(lastprice(asset)) == null || lastprice(asset).price != 0
