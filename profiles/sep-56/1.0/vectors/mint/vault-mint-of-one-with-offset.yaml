# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-of-one-with-offset
profile: sep-56
profile_version: '1.0'
title: A share that is worth less than one asset is not free
kind: boundary
tier: safety
method: mint
tags: [v17]
rationale: Catches a price that rounds down to nothing.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
