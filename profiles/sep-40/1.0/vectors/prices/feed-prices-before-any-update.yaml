# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-before-any-update
profile: sep-40
profile_version: '1.0'
title: prices gives no price of zero for an asset with no data yet
kind: boundary
tier: safety
method: prices
tags: [p18]
rationale: In prices, catches a missing record that is read as a default, or traps.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '2' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-zero
    category: state
    description: It gives none, or a real price.
    predicate: result == null || all(result, r => r.price != 0)
