# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-by-approved
profile: sep-50
profile_version: '1.0'
title: An approved address can transfer
kind: event
method: transfer-from
tags: [n6, n5, n7, n13]
rationale: Catches an approval that is kept, and an event that names the spender.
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
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
