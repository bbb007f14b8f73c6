# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-from-refilled-vault
profile: sep-56
profile_version: '1.0'
title: A vault that was emptied lets its next holder leave
kind: state
tier: safety
method: redeem
tags: [v4, v18]
rationale: >-
  Catches a rate that is reset while assets are left, so that the next holder gains or is trapped.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: emptied
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: deposit
    inputs: { assets: '20 * lot', receiver: carol, from: carol, operator: carol }
    as: issued
  - let: { worth: convert_to_assets(total_supply()) }
  - wait: lock
  - assume: convert_to_assets(total_supply()) == worth
    otherwise: the vault gains while its shares are locked
inputs: { shares: issued, receiver: carol, owner: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
assertions:
  - id: most-comes-back
    category: state
    description: At least half comes back.
    predicate: result >= 10 * lot
  - id: no-gain
    category: state
    description: No more comes back than was paid.
    predicate: result <= 20 * lot
