# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-convert-to-assets-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: convert_to_assets rounds down at an uneven rate
kind: boundary
method: convert-to-assets
tags: [v5]
rationale: Catches convert_to_assets rounding up, which a rate of one to one hides.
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
