# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-within-a-long-tick
profile: sep-40
profile_version: '1.0'
title: A thousandth of the resolution is not a tick
kind: state
method: publish
tags: [p4, p5]
rationale: Catches a resolution that is given in milliseconds, while the ticks are in seconds.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
  - assume: tick % 1000 == 0
    otherwise: the resolution is no whole number of thousands
  - wait: tick / 1000
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now + tick / 1000 }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
