# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-inflation-after-booking
profile: sep-56
profile_version: '1.0'
title: A first holder gains nothing by having the donation booked
kind: state
tier: safety
method: redeem
requires: [other]
tags: [v21]
rationale: >-
  Catches the same theft in a vault that counts a donation only once anybody calls for it.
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
  - call: other
    inputs: { by: mallory }
    signers: [mallory]
    may_fail: true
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
    description: The first holder ends with no more than they began with.
    predicate: asset.balance(mallory) <= start
