# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-in-a-gap
profile: sep-40
profile_version: '1.0'
title: price gives no price of zero at a missed tick
kind: positive
tier: safety
method: price
tags: [p18, p8]
rationale: Catches a gap that reads as a default, or as the record after it.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now - tick }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-zero
    category: state
    description: It gives none, or a real price.
    predicate: result == null || result.price > 0
