# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-off-the-tick
profile: sep-40
profile_version: '1.0'
title: A price between two ticks is refused, or is put on one
kind: state
method: publish
tags: [p5, p16]
rationale: Catches a timestamp that is stored as it is given, or is rounded up into the future.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
  - wait: tick + 1
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now + 1 }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
