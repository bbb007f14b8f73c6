# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-by-operator
profile: sep-50
profile_version: '1.0'
title: An operator can transfer, which wipes the approval of another
kind: state
method: transfer-from
tags: [n6, n10, n7]
rationale: Catches a wipe that happens only where the token's own approval was used.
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
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
