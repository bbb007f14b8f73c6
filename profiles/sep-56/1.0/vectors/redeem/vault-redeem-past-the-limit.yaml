# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-past-the-limit
profile: sep-56
profile_version: '1.0'
title: redeem refuses one more than max_redeem
kind: negative
method: redeem
tags: [v8, v16]
rationale: Catches a max_redeem that is too low, and an exit that is paid from others' shares.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: max_redeem(bob) + 1, receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: vault-past-the-limit }
