# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-of-large-holding
profile: sep-56
profile_version: '1.0'
title: A holding past 64 bits can be redeemed in part
kind: state
tier: safety
method: redeem
tags: [v11, v4]
rationale: >-
  Catches an amount that is narrowed on its way, and a product that overflows long before the range
  ends.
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
    inputs:
      assets: min(most_assets, 100 * u64.max)
      receiver: whale
      from: whale
      operator: whale
  - wait: lock
inputs: { shares: balance(whale) / 3, receiver: whale, owner: whale, operator: whale }
authorization: { actors: [whale], expected: accepted }
expected: { outcome: success }
