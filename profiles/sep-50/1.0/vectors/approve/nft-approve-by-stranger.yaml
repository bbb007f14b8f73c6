# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-stranger
profile: sep-50
profile_version: '1.0'
title: A stranger cannot approve
kind: negative
method: approve
tags: [n9]
rationale: Catches an approval that asks the approver, and not who they are.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { approver: bob, approved: mallory, id: first, live_until_ledger: '2000' }
authorization: { actors: [bob], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
