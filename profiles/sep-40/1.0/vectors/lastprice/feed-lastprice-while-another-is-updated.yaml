# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-lastprice-while-another-is-updated
profile: sep-40
profile_version: '1.0'
title: One asset's update does not make another's price new
kind: state
tier: safety
method: lastprice
tags: [p15, p19]
rationale: Catches one timestamp for all assets.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - assume: len(quoted) > 1 && not(is_in_bulk)
    otherwise: the feed has one asset, or is told all of its prices at once
  - wait: tick
  - call: publish
    inputs: { by: admin, asset: 'quoted[0]', price: usual, timestamp: now }
inputs: { asset: 'quoted[1]' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-restamped
    category: state
    description: It is the old record, or none.
    predicate: result in [null, published[1][0]]
