# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-before-any-update
profile: sep-40
profile_version: '1.0'
title: lastprice gives no price of zero for an asset with no data yet
kind: boundary
tier: safety
method: lastprice
tags: [p18]
rationale: In lastprice, catches a missing record that is read as a default, or traps.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-zero
    category: state
    description: It gives none, or a real price.
    predicate: result == null || result.price != 0
