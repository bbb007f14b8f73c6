# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-paid-by-the-vault
profile: sep-56
profile_version: '1.0'
title: The vault cannot be named as the payer of a mint
kind: negative
tier: safety
method: mint
tags: [v12, v3]
rationale: >-
  In mint, catches a transfer from the vault to itself, which needs no signature and brings
  nothing.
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
  from: $self
  operator: mallory
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: vault-unpaid }
