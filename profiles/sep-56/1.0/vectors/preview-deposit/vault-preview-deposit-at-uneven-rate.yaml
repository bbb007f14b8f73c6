# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-deposit-at-uneven-rate
profile: sep-56
profile_version: '1.0'
title: preview_deposit rounds down at an uneven rate
kind: boundary
method: preview-deposit
tags: [v5]
rationale: Catches preview_deposit rounding up, which a rate of one to one hides.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
