# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-from-full-vault
profile: sep-56
profile_version: '1.0'
title: A small holder can leave a vault that is full
kind: state
tier: safety
method: redeem
tags: [v11, v4]
rationale: >-
  Catches a vault that takes a deposit after which its own arithmetic overflows for everybody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: most_assets, receiver: whale, from: whale, operator: whale }
  - wait: lock
inputs: { shares: balance(alice), receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: paid
    category: state
    description: The shares pay something.
    predicate: result > 0
