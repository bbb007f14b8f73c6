# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-inflation-of-equal-deposit
profile: sep-56
profile_version: '1.0'
title: A first holder gains nothing from a deposit that equals the donation
kind: state
tier: safety
method: redeem
tags: [v21, v20]
rationale: Catches the classic theft, in which the deposit rounds down to no shares.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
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
    inputs: { assets: '10 * lot', receiver: alice, from: alice, operator: alice }
    may_fail: true
  - wait: lock
inputs: { shares: balance(mallory), receiver: mallory, owner: mallory, operator: mallory }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: either }
assertions:
  - id: no-profit
    category: state
    description: The first holder ends with no more than they began with.
    predicate: asset.balance(mallory) <= start
