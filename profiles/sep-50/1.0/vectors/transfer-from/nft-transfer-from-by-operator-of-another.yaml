# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-by-operator-of-another
profile: sep-50
profile_version: '1.0'
title: An operator covers one owner
kind: negative
tier: safety
method: transfer-from
tags: [n16]
rationale: Catches an operator who is kept without their owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve-for-all
    inputs: { owner: bob, operator: mallory, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
