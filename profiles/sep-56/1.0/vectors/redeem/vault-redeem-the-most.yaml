# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-the-most
profile: sep-56
profile_version: '1.0'
title: Whoever has deposited the most can leave
kind: state
tier: safety
method: redeem
tags: [v11, v4]
rationale: Catches a first deposit that needs no product, and an exit whose product overflows.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: most_assets, receiver: whale, from: whale, operator: whale }
  - wait: lock
inputs:
  shares: min(balance(whale), max_redeem(whale))
  receiver: whale
  owner: whale
  operator: whale
authorization: { actors: [whale], expected: accepted }
expected: { outcome: success }
assertions:
  - id: paid
    category: state
    description: The shares pay something.
    predicate: result > 0
