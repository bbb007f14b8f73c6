# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-long-late
profile: sep-40
profile_version: '1.0'
title: A price for a tick long past does not become the latest
kind: state
tier: safety
method: publish
tags: [p17]
rationale: Catches a ring of records in which it takes the slot of the newest.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: is_dated
    otherwise: the feed dates each price itself
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now - 960 * tick }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
