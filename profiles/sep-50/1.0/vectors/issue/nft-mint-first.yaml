# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-first
profile: sep-50
profile_version: '1.0'
title: A mint gives a new token, and announces it
kind: event
method: issue
tags: [n13, n2]
rationale: Catches a mint that is silent, or announces the next id.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: carol, id: fresh }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
