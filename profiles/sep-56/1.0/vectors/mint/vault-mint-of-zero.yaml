# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-of-zero
profile: sep-56
profile_version: '1.0'
title: mint of zero succeeds, and moves nothing
kind: boundary
tier: interop
method: mint
tags: [v27]
rationale: Catches mint refusing zero, or taking it to mean everything.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: '0', receiver: alice, from: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
