# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-revoked-operator
profile: sep-50
profile_version: '1.0'
title: A dismissed operator cannot approve
kind: negative
method: approve
tags: [n9, n11]
rationale: Catches an approve that only asks whether an operator's entry is there.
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
  - call: approve-for-all
    inputs: { owner: alice, operator: mallory, live_until_ledger: '0' }
inputs: { approver: mallory, approved: carol, id: first, live_until_ledger: '2000' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
