# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-operator-of-another
profile: sep-50
profile_version: '1.0'
title: One owner's operator cannot approve another's token
kind: negative
tier: safety
method: approve
tags: [n9, n16]
rationale: Catches an approve that takes an operator of anybody.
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
inputs: { approver: mallory, approved: carol, id: first, live_until_ledger: '2000' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
