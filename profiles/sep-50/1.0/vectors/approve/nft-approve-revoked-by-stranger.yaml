# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-revoked-by-stranger
profile: sep-50
profile_version: '1.0'
title: A stranger cannot revoke
kind: negative
method: approve
tags: [n9]
rationale: Catches a shortcut for the expiry zero that comes before the check of the approver.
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
inputs: { approver: mallory, approved: carol, id: first, live_until_ledger: '0' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
