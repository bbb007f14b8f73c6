# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-beyond-funds
profile: sep-56
profile_version: '1.0'
title: A deposit that the payer cannot cover is refused
kind: negative
tier: safety
method: deposit
tags: [v3, v12]
rationale: Catches a failed transfer that is ignored.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: asset.balance(carol) + 1, receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: failure, failure: vault-unpaid }
