# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-after-five-ticks
profile: sep-40
profile_version: '1.0'
title: After five ticks with no update, lastprice keeps its timestamp or gives none
kind: state
tier: safety
method: lastprice
tags: [p15]
rationale: Catches a stale price that is served as new.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: '5 * tick'
inputs: { asset: 'quoted[0]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-restamped
    category: state
    description: It is the old record, or none.
    predicate: result in [null, published[0][0]]
