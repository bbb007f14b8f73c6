# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-shares-that-were-received
profile: sep-56
profile_version: '1.0'
title: Shares that came by transfer can be redeemed
kind: state
tier: safety
method: redeem
tags: [v4, v1]
rationale: Catches a vault that books what each holder paid in, and pays by that.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: carol, amount: balance(alice) / 2 }
  - wait: lock
inputs: { shares: balance(carol), receiver: carol, owner: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
