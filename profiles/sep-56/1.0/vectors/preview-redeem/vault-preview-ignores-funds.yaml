# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-preview-ignores-funds
profile: sep-56
profile_version: '1.0'
title: preview_redeem ignores who holds what
kind: positive
tier: interop
method: preview-redeem
tags: [v25]
rationale: Catches a preview that refuses more shares than exist.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '2 * total_supply()' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
