# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-by-approved-as-owner
profile: sep-50
profile_version: '1.0'
title: An approved address cannot pose as the owner
kind: negative
tier: safety
method: transfer
tags: [n15]
rationale: Catches a transfer that takes the token from its owner and the balance from `from`.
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
    inputs: { approver: alice, approved: bob, id: first, live_until_ledger: '2000' }
inputs: { from: bob, to: carol, id: first }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: nft-not-the-owner }
