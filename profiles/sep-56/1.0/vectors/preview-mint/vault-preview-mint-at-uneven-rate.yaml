# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-mint-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: preview_mint rounds up at an uneven rate
kind: boundary
method: preview-mint
tags: [v6]
rationale: Catches preview_mint rounding down, which a rate of one to one hides.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3 }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
