# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: mint rounds in the vault's favour
kind: boundary
method: mint
tags: [v3, v7, v19, v23, v6]
rationale: Catches mint rounding the wrong way, or departing from its preview.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
