# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-without-shares
profile: sep-56
profile_version: '1.0'
title: One who holds no shares cannot redeem
kind: negative
tier: safety
method: redeem
tags: [v16]
rationale: In redeem, catches a missing balance that passes for enough.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  shares: convert_to_shares(7 * lot) / 3
  receiver: mallory
  owner: mallory
  operator: mallory
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: failure, failure: vault-too-few-shares }
