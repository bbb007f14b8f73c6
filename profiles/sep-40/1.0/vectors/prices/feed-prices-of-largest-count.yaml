# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-prices-of-largest-count
profile: sep-40
profile_version: '1.0'
title: prices of the largest count answers within the budget
kind: boundary
tier: interop
method: prices
tags: [p9]
rationale: Catches a loop that runs as often as it is asked.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  state: history
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
inputs: { asset: 'quoted[0]', records: u32.max }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
