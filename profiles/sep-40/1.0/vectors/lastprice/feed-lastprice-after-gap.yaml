# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-after-gap
profile: sep-40
profile_version: '1.0'
title: lastprice gives the newest record after a gap
kind: positive
method: lastprice
tags: [p7]
rationale: Catches a feed that stops at a missed tick.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: gap
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: newest
    category: state
    description: It is the newest.
    predicate: result == published[0][0]
