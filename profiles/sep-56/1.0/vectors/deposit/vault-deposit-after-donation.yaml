# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-after-donation
profile: sep-56
profile_version: '1.0'
title: A deposit after a donation is priced as its preview says
kind: state
method: deposit
tags: [v3, v7, v19]
rationale: Catches a deposit that takes the rise in the balance for the amount that was paid.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: donate
    inputs: { by: mallory, assets: '3 * lot + 1' }
inputs: { assets: '2 * lot + 1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
