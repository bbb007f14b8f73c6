# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-to-owner-by-stranger
profile: sep-56
profile_version: '1.0'
title: A stranger cannot force a holder out
kind: negative
tier: safety
method: redeem
tags: [v12]
rationale: Catches an exit that needs no allowance where the owner is paid.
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
  receiver: alice
  owner: alice
  operator: mallory
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
