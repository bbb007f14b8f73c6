# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-after-transfer
profile: sep-50
profile_version: '1.0'
title: A recipient can burn
kind: state
tier: safety
method: burn
tags: [n22, n28]
rationale: Catches a place in a list that is still that of the former owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: bob, id: first }
inputs: { from: bob, id: first }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
