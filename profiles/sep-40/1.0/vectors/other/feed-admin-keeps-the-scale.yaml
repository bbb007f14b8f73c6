# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-admin-keeps-the-scale
profile: sep-40
profile_version: '1.0'
title: No call of the admin's changes the decimals, the resolution or the base
kind: invariant
method: other
tags: [p6, p20]
rationale: Catches a setter, or an initializer that can be called again.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: admin }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
