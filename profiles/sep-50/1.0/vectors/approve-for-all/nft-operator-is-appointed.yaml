# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-is-appointed
profile: sep-50
profile_version: '1.0'
title: An owner can appoint an operator
kind: positive
method: approve-for-all
tags: [n10, n13]
rationale: Catches an approve_for_all that always fails, which keeps the others from starting.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: carol, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
