# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: deposit rounds in the vault's favour
kind: boundary
method: deposit
tags: [v3, v7, v19, v23, v5]
rationale: Catches deposit rounding the wrong way, or departing from its preview.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: carol, from: carol, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
