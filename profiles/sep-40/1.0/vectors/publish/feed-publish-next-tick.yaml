# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-publish-next-tick
profile: sep-40
profile_version: '1.0'
title: A price for the next tick becomes the latest, and leaves the history
kind: state
method: publish
tags: [p7, p19, p6]
rationale: Catches an update that overwrites the record before it.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - let: { kept: 'or_null(price(quoted[0], now))' }
  - wait: tick
inputs: { by: admin, asset: 'quoted[0]', price: usual + 30 * pip, timestamp: now }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
assertions:
  - id: history-stays
    category: state
    description: The tick before has its record, or none.
    predicate: or_null(price(asset, now - tick)) in [null, kept]
