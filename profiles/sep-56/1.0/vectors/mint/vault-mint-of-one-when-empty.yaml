# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-of-one-when-empty
profile: sep-56
profile_version: '1.0'
title: The first share is not free
kind: boundary
tier: safety
method: mint
tags: [v17]
rationale: Catches an opening price that is scaled down by the offset, and rounds to nothing.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: either }
