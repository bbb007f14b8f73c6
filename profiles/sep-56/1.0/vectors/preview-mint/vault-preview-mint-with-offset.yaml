# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-mint-with-offset
profile: sep-56
profile_version: '1.0'
title: preview_mint rounds a fraction of an asset up
kind: boundary
method: preview-mint
tags: [v6, v17]
rationale: Catches rounding that is right only while a share is worth more than one asset.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3 }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
