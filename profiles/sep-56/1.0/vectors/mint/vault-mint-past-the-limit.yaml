# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-past-the-limit
profile: sep-56
profile_version: '1.0'
title: mint refuses more than max_mint
kind: negative
method: mint
tags: [v8]
rationale: Catches a cap that max_mint reports and mint does not keep.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: max_mint(carol) + 1, receiver: carol, from: whale, operator: whale }
authorization: { actors: [whale], expected: accepted }
expected: { outcome: failure, failure: vault-past-the-limit }
