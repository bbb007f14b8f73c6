# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-of-one
profile: sep-56
profile_version: '1.0'
title: The least deposit is refused, or is fair
kind: boundary
tier: safety
method: deposit
tags: [v20]
rationale: Catches a deposit that is worth less than a share, and is kept for nothing.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
