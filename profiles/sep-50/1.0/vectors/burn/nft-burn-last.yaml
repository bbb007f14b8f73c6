# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-last
profile: sep-50
profile_version: '1.0'
title: A burn removes the newest token
kind: positive
tier: safety
method: burn
tags: [n22, n28]
rationale: Catches a list that swaps its last token with itself, and keeps it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, id: third }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
