# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-list-then-publish
profile: sep-40
profile_version: '1.0'
title: Prices go to the right assets after one is added
kind: state
tier: safety
method: publish
requires: [list]
tags: [p19, p7]
rationale: Catches an asset that is put first in the list, and last in storage.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - call: list
    inputs: { by: admin, asset: '["Other", "NEW"]' }
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
