# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-by-stranger
profile: sep-40
profile_version: '1.0'
title: A stranger cannot publish
kind: negative
tier: safety
method: publish
tags: [p13]
rationale: Catches an update that asks nobody, or whoever is named as its caller.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: mallory, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: feed-not-the-publisher }
