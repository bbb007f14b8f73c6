# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-by-operator-of-another
profile: sep-50
profile_version: '1.0'
title: One owner's operator cannot burn another's token
kind: negative
tier: safety
method: burn-from
tags: [n22, n16]
rationale: Catches a burn that takes an operator of anybody.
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
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
