# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-overflowing
profile: sep-56
profile_version: '1.0'
title: A mint whose price overflows is refused
kind: negative
method: mint
tags: [v11]
rationale: Catches a price that wraps to something that the payer can afford.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: i128.max - total_supply(), receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: failure, failure: vault-overflow }
