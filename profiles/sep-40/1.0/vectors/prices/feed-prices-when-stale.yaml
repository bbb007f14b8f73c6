# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-when-stale
profile: sep-40
profile_version: '1.0'
title: prices does not date an old price as new
kind: state
tier: safety
method: prices
tags: [p15]
rationale: Catches timestamps that are counted back from the present.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: tick
inputs: { asset: 'quoted[0]', records: '8' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: own-ticks
    category: state
    description: A published tick has its own price.
    predicate: result == null || all(result, r => all(published[0], q => q.timestamp != r.timestamp || q == r))
