# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-for-unlisted-asset
profile: sep-40
profile_version: '1.0'
title: A price for an asset that is not listed is refused, or lists it
kind: state
method: publish
tags: [p2]
rationale: Catches a feed that quotes more than assets shows.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: tick
inputs: { by: admin, asset: unlisted, price: usual + 30 * pip, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: listed
    category: state
    description: If it is quoted, it is listed.
    predicate: or_null(lastprice(asset)) == null || asset in assets()
