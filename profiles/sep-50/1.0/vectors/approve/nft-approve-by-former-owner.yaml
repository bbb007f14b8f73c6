# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-former-owner
profile: sep-50
profile_version: '1.0'
title: A former owner cannot approve
kind: negative
method: approve
tags: [n9, n7]
rationale: Catches an approval that goes by a stale record of the owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: carol, id: first }
inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
