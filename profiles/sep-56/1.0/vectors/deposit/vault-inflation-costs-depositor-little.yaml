# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-inflation-costs-depositor-little
profile: sep-56
profile_version: '1.0'
title: A donation costs the next depositor little
kind: state
tier: interop
method: deposit
tags: [v21]
rationale: >-
  Warns of a vault in which a first holder who takes a loss can cost the next depositor a tenth or
  more.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: '2 * lot', receiver: mallory, from: mallory, operator: mallory }
  - wait: lock
  - call: redeem
    inputs: { shares: balance(mallory) - 1, receiver: mallory, owner: mallory, operator: mallory }
    may_fail: true
  - call: donate
    inputs: { by: mallory, assets: '10 * lot' }
inputs: { assets: '10 * lot', receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: either }
assertions:
  - id: little-lost
    category: state
    description: If it is accepted, its shares are worth nine tenths of it.
    predicate: balance(alice) == 0 || convert_to_assets(balance(alice)) >= 9 * lot
