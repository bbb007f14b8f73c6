# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-after-token-left
profile: sep-50
profile_version: '1.0'
title: An operator loses a token once it leaves
kind: negative
tier: safety
method: transfer-from
tags: [n16]
rationale: Catches a right that stays with the token.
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
    inputs: { owner: alice, operator: mallory, live_until_ledger: '2000' }
  - call: transfer
    inputs: { from: alice, to: carol, id: first }
inputs: { spender: mallory, from: carol, to: mallory, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
