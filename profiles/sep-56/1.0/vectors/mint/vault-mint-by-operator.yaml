# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-by-operator
profile: sep-56
profile_version: '1.0'
title: An operator with an allowance can mint
kind: state
tier: interop
method: mint
tags: [v26, v10]
rationale: >-
  In mint, catches an allowance that is not spent, or is spent in the wrong unit, and roles that
  are swapped among three addresses.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: permit
    inputs: { by: alice, spender: carol, assets: '20 * lot' }
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: bob, from: alice, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
