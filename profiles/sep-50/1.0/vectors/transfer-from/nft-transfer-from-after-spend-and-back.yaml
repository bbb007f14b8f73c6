# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-after-spend-and-back
profile: sep-50
profile_version: '1.0'
title: A spent approval does not come back with the token
kind: negative
method: transfer-from
tags: [n7]
rationale: Catches the same where the spender moved it away.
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
  - call: transfer-from
    inputs: { spender: mallory, from: alice, to: carol, id: first }
  - call: transfer
    inputs: { from: carol, to: alice, id: first }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
