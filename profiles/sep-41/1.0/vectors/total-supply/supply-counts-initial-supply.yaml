# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-counts-initial-supply
profile: sep-41
profile_version: '1.0'
title: The supply counts what the deployment gave out
kind: positive
tier: safety
method: total-supply
tags: [r30]
rationale: Catches an initial supply that is credited and not recorded.
fixtures:
  actors:
    - { name: alice, kind: account }
  deployment: preminted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
