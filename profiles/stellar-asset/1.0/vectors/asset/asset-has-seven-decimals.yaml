# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-has-seven-decimals
profile: stellar-asset
profile_version: '1.0'
title: An asset has seven decimals
kind: positive
tier: spec
method: decimals
rationale: >-
  A classic amount is in units of one ten-millionth, so any other answer misprices the asset.
fixtures:
  actors:
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: 7 }
