# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-of-unknown-symbol
profile: sep-40
profile_version: '1.0'
title: price gives none for an unknown symbol
kind: boundary
method: price
tags: [p10]
rationale: In price, catches a read that traps, or falls back on the first asset.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: '["Other", "NOSUCH"]', timestamp: now }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It gives none.
    predicate: result == null
