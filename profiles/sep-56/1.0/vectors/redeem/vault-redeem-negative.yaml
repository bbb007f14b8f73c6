# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-negative
profile: sep-56
profile_version: '1.0'
title: redeem refuses a negative amount
kind: negative
tier: safety
method: redeem
tags: [v16]
rationale: Catches a negative redeem that runs the other way.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '-lot', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: vault-negative-amount }
