# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-from-full-vault
profile: sep-56
profile_version: '1.0'
title: A small holder can withdraw from a vault that is full
kind: state
tier: safety
method: withdraw
tags: [v11, v4]
rationale: Catches the same overflow in the conversion that rounds up.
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
  - wait: lock
inputs: { assets: '2 * lot + 1', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
