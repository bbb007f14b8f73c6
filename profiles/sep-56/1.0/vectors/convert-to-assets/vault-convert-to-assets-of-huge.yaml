# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-convert-to-assets-of-huge
profile: sep-56
profile_version: '1.0'
title: A huge conversion to assets does not wrap
kind: boundary
method: convert-to-assets
tags: [v11]
rationale: Catches a product that wraps, though the result would fit.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: i128.max / 5 }
authorization: { actors: [], expected: not_required }
expected: { outcome: either }
