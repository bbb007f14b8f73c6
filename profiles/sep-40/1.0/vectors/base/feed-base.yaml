# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-base
profile: sep-40
profile_version: '1.0'
title: The feed has a base
kind: positive
method: base
tags: [p1, p20]
rationale: Catches a base that set-up never stored.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
