# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-first
profile: sep-56
profile_version: '1.0'
title: The first mint issues shares
kind: positive
method: mint
tags: [v3, v10, v7]
rationale: Catches a first mint that is free, or divides by zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(5 * lot), receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
