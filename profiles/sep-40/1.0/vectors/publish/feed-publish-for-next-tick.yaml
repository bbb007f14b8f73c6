# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-for-next-tick
profile: sep-40
profile_version: '1.0'
title: A price for the next tick is refused, or waits
kind: state
tier: safety
method: publish
tags: [p16]
rationale: Catches a tolerance for clocks that lets a whole tick through.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now + tick }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
