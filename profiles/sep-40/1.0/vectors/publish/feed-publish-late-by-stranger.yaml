# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-late-by-stranger
profile: sep-40
profile_version: '1.0'
title: A stranger cannot fill a gap
kind: negative
tier: safety
method: publish
tags: [p13]
rationale: Catches a path for late updates that lacks the guard.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: mallory, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now - tick }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: feed-not-the-publisher }
