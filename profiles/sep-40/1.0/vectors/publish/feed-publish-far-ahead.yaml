# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-far-ahead
profile: sep-40
profile_version: '1.0'
title: A price for a distant time is refused, or waits
kind: state
tier: safety
method: publish
tags: [p16]
rationale: Catches a time that is checked in the wrong unit.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now + 10_000 * tick }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
