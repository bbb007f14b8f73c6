# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-within-a-tick
profile: sep-40
profile_version: '1.0'
title: price rounds a time down to its tick
kind: positive
tier: interop
method: price
tags: [p23]
rationale: Catches a lookup that rounds up, or wants the very second.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now - 1 }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: rounded-down
    category: state
    description: It is what the tick before gives.
    predicate: result == price(asset, now - tick)
