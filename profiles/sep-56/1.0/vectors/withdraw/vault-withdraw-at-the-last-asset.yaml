# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-at-the-last-asset
profile: sep-56
profile_version: '1.0'
title: A holder can leave a vault whose assets are the largest i128
kind: state
tier: interop
method: withdraw
tags: [v11]
rationale: >-
  Warns of a virtual asset that overflows once gains have filled the very last of the range, as
  OpenZeppelin's does.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: most_assets, receiver: whale, from: whale, operator: whale }
  - wait: lock
inputs: { assets: '2 * lot + 1', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
