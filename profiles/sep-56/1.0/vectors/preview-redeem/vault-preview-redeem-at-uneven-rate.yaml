# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-redeem-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: preview_redeem rounds down at an uneven rate
kind: boundary
method: preview-redeem
tags: [v5]
rationale: Catches preview_redeem rounding up, which a rate of one to one hides.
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
