# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-revokes-nothing
profile: sep-50
profile_version: '1.0'
title: To revoke an approval of an operator that is not there succeeds
kind: boundary
tier: interop
method: approve-for-all
tags: [n24]
rationale: In approve_for_all, catches a revocation that traps on a missing entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: mallory, live_until_ledger: '0' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
