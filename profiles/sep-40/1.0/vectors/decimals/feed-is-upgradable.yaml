# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: feed-is-upgradable
profile: sep-40
profile_version: '1.0'
title: The code can be replaced at the same address
kind: state
tier: interop
method: decimals
tags: [p12]
rationale: >-
  Warns of a feed whose consumers would have to move. An adapter that cannot change is a common
  design.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:01:07Z' }
given:
  - wait: '5'
inputs: {}
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: replaces-its-code
    category: state
    description: The wasm calls update_current_contract_wasm.
    predicate: is_upgradable
