# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-at-zero
profile: sep-40
profile_version: '1.0'
title: price gives none at time zero
kind: boundary
method: price
tags: [p11]
rationale: Catches a time of zero that is taken to mean the latest.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: '0' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It gives none.
    predicate: result == null
