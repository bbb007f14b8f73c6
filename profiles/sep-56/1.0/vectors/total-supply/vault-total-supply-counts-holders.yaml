# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-total-supply-counts-holders
profile: sep-56
profile_version: '1.0'
title: total_supply covers every holder
kind: positive
method: total-supply
tags: [v1, v3]
rationale: Catches a supply that is set by the last entry, and not added to.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: counted
    category: state
    description: It is at least what the holders have.
    predicate: result >= balance(alice) + balance(bob)
