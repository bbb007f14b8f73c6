# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-past-the-limit
profile: sep-56
profile_version: '1.0'
title: withdraw refuses one more than max_withdraw
kind: negative
method: withdraw
tags: [v8, v16]
rationale: Catches a max_withdraw that is too low, and an exit that is paid from others' shares.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: max_withdraw(bob) + 1, receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: vault-past-the-limit }
