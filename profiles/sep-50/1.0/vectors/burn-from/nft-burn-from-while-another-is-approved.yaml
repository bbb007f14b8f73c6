# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-while-another-is-approved
profile: sep-50
profile_version: '1.0'
title: Another's approval lets nobody burn
kind: negative
tier: safety
method: burn-from
tags: [n22, n6, n8]
rationale: Catches a burn that is content with any approval.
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
    inputs: { approver: alice, approved: carol, id: first, live_until_ledger: '2000' }
  - call: approve-for-all
    inputs: { owner: alice, operator: carol, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
