# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-first
profile: sep-40
profile_version: '1.0'
title: The publisher can give a first price
kind: state
method: publish
tags: [p7, p13]
rationale: Catches an update that is accepted and lost.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
