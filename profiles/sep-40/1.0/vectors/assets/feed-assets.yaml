# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-assets
profile: sep-40
profile_version: '1.0'
title: assets lists what is quoted
kind: positive
method: assets
tags: [p2, p26]
rationale: Catches a list that lacks an asset, or has one twice.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
