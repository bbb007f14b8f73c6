# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-mint-answers-at-a-gain
profile: sep-56
profile_version: '1.0'
title: max_mint answers at an uneven rate
kind: positive
tier: interop
method: max-mint
tags: [v25]
rationale: Catches a limit that overflows as it converts the largest i128.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { receiver: carol }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
