# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-after-away-and-back
profile: sep-50
profile_version: '1.0'
title: An approval from before a transfer lets nobody burn
kind: negative
tier: safety
method: burn-from
tags: [n22, n7]
rationale: Catches a burn that reads an approval which a transfer only hid.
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
  - call: transfer
    inputs: { from: alice, to: carol, id: first }
  - call: transfer
    inputs: { from: carol, to: alice, id: first }
inputs: { spender: mallory, from: alice, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
