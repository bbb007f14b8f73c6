# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-zero-converts-to-zero
profile: sep-56
profile_version: '1.0'
title: Zero converts to zero
kind: positive
tier: interop
method: convert-to-shares
tags: [v27]
rationale: Catches a view that refuses zero, or rounds it up to one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '0' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: all-zero
    category: state
    description: Each view gives zero.
    predicate: result == 0 && or_null(convert_to_assets(0)) == 0 && or_null(preview_mint(0)) == 0 && or_null(preview_withdraw(0)) == 0
