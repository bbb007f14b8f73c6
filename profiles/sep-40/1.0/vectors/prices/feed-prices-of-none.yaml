# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-none
profile: sep-40
profile_version: '1.0'
title: prices of zero gives none
kind: boundary
tier: interop
method: prices
tags: [p24, p9]
rationale: Catches an empty list, and a count that wraps.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: '0' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
