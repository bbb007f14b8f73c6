# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-of-one
profile: sep-56
profile_version: '1.0'
title: The least mint is refused, or is fair
kind: boundary
tier: safety
method: mint
tags: [v17]
rationale: Catches the price of one share rounding down.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
