# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-counts-every-holder
profile: sep-41
profile_version: '1.0'
title: The supply is the sum of several balances
kind: invariant
tier: safety
method: total-supply
tags: [r30]
rationale: Catches a supply that holds the last mint, or a constant.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', bob: '500', vault: '300' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1800' }
