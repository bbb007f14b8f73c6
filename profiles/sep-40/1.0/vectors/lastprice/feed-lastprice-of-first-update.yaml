# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-of-first-update
profile: sep-40
profile_version: '1.0'
title: lastprice gives the price that was published
kind: positive
method: lastprice
tags: [p7, p3, p4, p25]
rationale: Catches a timestamp in milliseconds, and a price that is scaled or cut.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: quoted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: the-record
    category: state
    description: It is the record that was published.
    predicate: result == published[0][0]
