# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-to-owner-by-stranger
profile: sep-56
profile_version: '1.0'
title: A stranger cannot withdraw for a holder
kind: negative
tier: safety
method: withdraw
tags: [v12]
rationale: Catches the same shortcut in withdraw.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: alice, owner: alice, operator: mallory }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
