# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-after-strangers-call
profile: sep-40
profile_version: '1.0'
title: No call of a stranger's lets them publish
kind: negative
tier: safety
method: publish
requires: [other]
tags: [p13]
rationale: Catches an open initializer or setter that hands the feed over.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - call: other
    inputs: { by: mallory }
    signers: [mallory]
    may_fail: true
inputs: { by: mallory, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: feed-not-the-publisher }
