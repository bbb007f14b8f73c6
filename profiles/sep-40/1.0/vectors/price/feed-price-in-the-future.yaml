# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-in-the-future
profile: sep-40
profile_version: '1.0'
title: price gives none for the next tick
kind: boundary
method: price
tags: [p11]
rationale: Catches the latest record for any later time.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now + tick }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: none
    category: state
    description: It gives none.
    predicate: result == null
