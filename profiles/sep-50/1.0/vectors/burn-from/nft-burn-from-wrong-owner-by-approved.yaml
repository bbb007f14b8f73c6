# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-wrong-owner-by-approved
profile: sep-50
profile_version: '1.0'
title: An approved address cannot burn in another's name
kind: negative
tier: safety
method: burn-from
tags: [n22, n15]
rationale: Catches a burn that lowers the balance of whoever is named.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '2000' }
inputs: { spender: mallory, from: bob, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-the-owner }
