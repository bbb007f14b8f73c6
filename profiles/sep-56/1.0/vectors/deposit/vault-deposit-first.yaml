# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-first
profile: sep-56
profile_version: '1.0'
title: The first deposit issues shares
kind: positive
method: deposit
tags: [v3, v10, v7]
rationale: Catches a first deposit that is free, or divides by zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '5 * lot', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
