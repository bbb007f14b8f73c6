# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-unsigned
profile: sep-40
profile_version: '1.0'
title: Nobody can publish in the publisher's name
kind: authorization
tier: safety
method: publish
tags: [p13]
rationale: Catches an update that compares its caller with the publisher, and asks neither.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [], expected: rejected }
expected: { outcome: failure, failure: feed-missing-signature }
