# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-of-zero
profile: sep-56
profile_version: '1.0'
title: withdraw of zero succeeds, and moves nothing
kind: boundary
tier: interop
method: withdraw
tags: [v27]
rationale: Catches withdraw refusing zero, or taking it to mean everything.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '0', receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
