# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-the-limit
profile: sep-56
profile_version: '1.0'
title: withdraw accepts exactly max_withdraw
kind: boundary
tier: interop
method: withdraw
tags: [v24, v9]
rationale: Catches a max_withdraw that is more than withdraw allows.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: max_withdraw(bob), receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
