# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-approved
profile: sep-50
profile_version: '1.0'
title: The approved address cannot pass it on
kind: negative
method: approve
tags: [n9]
rationale: Catches an approval that takes the rights of a spender.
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
inputs: { approver: mallory, approved: carol, id: first, live_until_ledger: '90000' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
