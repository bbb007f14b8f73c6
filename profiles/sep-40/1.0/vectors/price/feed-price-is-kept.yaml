# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-price-is-kept
profile: sep-40
profile_version: '1.0'
title: The feed serves the newest tick through price
kind: positive
tier: interop
method: price
tags: [p8, p22]
rationale: Warns of a feed that keeps no history at all.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', timestamp: now }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: served
    category: state
    description: It gives a record.
    predicate: result != null
