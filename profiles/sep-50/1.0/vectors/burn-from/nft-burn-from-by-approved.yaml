# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-by-approved
profile: sep-50
profile_version: '1.0'
title: An approved address can burn
kind: state
tier: safety
method: burn-from
tags: [n22]
rationale: Catches a burn that lowers the spender's balance, or keeps the approval.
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
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
