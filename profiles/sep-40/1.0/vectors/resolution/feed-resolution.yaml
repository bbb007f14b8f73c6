# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-resolution
profile: sep-40
profile_version: '1.0'
title: The resolution is in seconds
kind: positive
method: resolution
tags: [p4, p5]
rationale: Catches a resolution in milliseconds, of which no timestamp in seconds is a multiple.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: a-tick
    category: state
    description: The newest record is on a tick.
    predicate: or_null(lastprice(quoted[0])) == null || lastprice(quoted[0]).timestamp % result == 0
