# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-donation-to-empty-vault
profile: sep-56
profile_version: '1.0'
title: A donation to an empty vault does not swallow the first deposit
kind: state
tier: safety
method: deposit
tags: [v20, v3]
rationale: >-
  Catches a first deposit that is taken for no shares, since assets are there and shares are not.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: donate
    inputs: { by: mallory, assets: '5 * lot' }
inputs: { assets: '3 * lot', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
