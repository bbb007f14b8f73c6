# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: redeem rounds in the vault's favour
kind: boundary
method: redeem
tags: [v4, v7, v19, v23, v5]
rationale: Catches redeem rounding the wrong way, or departing from its preview.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
