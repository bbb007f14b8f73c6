# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-of-one-with-offset
profile: sep-56
profile_version: '1.0'
title: A share that is worth less than one asset pays nothing, or is refused
kind: boundary
tier: safety
method: redeem
tags: [v28, v5]
rationale: Catches a floor of one asset on what an exit pays.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: either }
