# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-signed-by-stranger
profile: sep-40
profile_version: '1.0'
title: A stranger's signature does not stand for the publisher's
kind: authorization
tier: safety
method: publish
tags: [p13]
rationale: Catches an update that takes any signature that it is given.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization:
  actors: [mallory]
  expected: rejected
  substituted_for: [admin]
expected: { outcome: failure, failure: feed-wrong-signature }
