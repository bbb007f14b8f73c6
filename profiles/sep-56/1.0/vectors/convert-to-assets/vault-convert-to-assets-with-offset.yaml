# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-convert-to-assets-with-offset
profile: sep-56
profile_version: '1.0'
title: A share that is worth less than one asset converts to nothing
kind: boundary
method: convert-to-assets
tags: [v5]
rationale: Catches a floor of one on the result, which an offset turns into free assets.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '1' }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
