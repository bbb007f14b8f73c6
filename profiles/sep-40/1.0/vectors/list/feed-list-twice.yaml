# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-list-twice
profile: sep-40
profile_version: '1.0'
title: To add an asset again lists it once, and keeps its records
kind: boundary
tier: interop
method: list
tags: [p26, p19]
rationale: Catches a second entry that hides the first.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: admin, asset: 'quoted[0]' }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
assertions:
  - id: records-stay
    category: state
    description: It has the same newest record.
    predicate: unchanged(or_null(lastprice(asset)))
