# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-by-operator
profile: sep-50
profile_version: '1.0'
title: An operator can burn
kind: state
tier: safety
method: burn-from
tags: [n22, n6, n10, n7]
rationale: Catches a burn that knows only the approved address.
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
  - call: approve
    inputs: { approver: alice, approved: bob, id: first, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
