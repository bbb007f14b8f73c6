# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-long-ago-in-same-slot
profile: sep-40
profile_version: '1.0'
title: price gives none for any tick before the first
kind: boundary
method: price
tags: [p11]
rationale: Catches a slot that is found by a remainder, and not checked against its time.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now - 256 * tick }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It gives none, at each usual size of a ring.
    predicate: all([8, 10, 12, 16, 20, 24, 32, 50, 64, 100, 128, 256, 288], n => price(asset, now - n * tick) == null)
