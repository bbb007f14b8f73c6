# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-by-displaced
profile: sep-50
profile_version: '1.0'
title: A new approval displaces the old
kind: negative
method: transfer-from
tags: [n8]
rationale: Catches approvals that add up, or a first one that stays.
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
  - call: approve
    inputs: { approver: alice, approved: bob, id: first, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
