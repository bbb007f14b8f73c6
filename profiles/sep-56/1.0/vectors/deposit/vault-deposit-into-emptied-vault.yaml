# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-into-emptied-vault
profile: sep-56
profile_version: '1.0'
title: A vault that everybody has left takes a deposit at a fair rate
kind: state
method: deposit
tags: [v3, v19]
rationale: >-
  In deposit, catches a vault that divides by its supply of zero, or forgets the assets that were
  left in it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: emptied
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '5 * lot', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
