# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-into-full-vault
profile: sep-56
profile_version: '1.0'
title: A full vault refuses a further deposit, or books it exactly
kind: state
method: deposit
tags: [v11, v8]
rationale: Catches a supply that wraps or saturates.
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
inputs: { assets: '2 * lot + 1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
