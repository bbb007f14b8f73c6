# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-inflation-of-refilled-vault
profile: sep-56
profile_version: '1.0'
title: The first holder of an emptied vault gains nothing either
kind: state
tier: safety
method: redeem
tags: [v21]
rationale: Catches a guard that is spent on the very first deposit, and gone when all have left.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: emptied
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { left: total_assets() }
  - let: { start: asset.balance(mallory) }
  - call: deposit
    inputs: { assets: '2 * lot', receiver: mallory, from: mallory, operator: mallory }
  - wait: lock
  - call: redeem
    inputs: { shares: balance(mallory) - 1, receiver: mallory, owner: mallory, operator: mallory }
    may_fail: true
  - call: donate
    inputs: { by: mallory, assets: '10 * lot' }
  - call: deposit
    inputs:
      assets: max(convert_to_assets(2) - 3, 2 * lot)
      receiver: alice
      from: alice
      operator: alice
    may_fail: true
  - wait: lock
inputs: { shares: balance(mallory), receiver: mallory, owner: mallory, operator: mallory }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: either }
assertions:
  - id: no-profit
    category: state
    description: They end with no more than they began with, and what the vault had left.
    predicate: asset.balance(mallory) <= start + left
