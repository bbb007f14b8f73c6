# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-to-owner
profile: sep-50
profile_version: '1.0'
title: A spender can send a token back to its owner
kind: state
tier: interop
method: transfer-from
tags: [n17, n26]
rationale: Catches a balance that grows when both parties are one.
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
inputs: { spender: mallory, from: alice, to: alice, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
