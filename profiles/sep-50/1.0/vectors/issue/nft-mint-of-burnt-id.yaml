# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-of-burnt-id
profile: sep-50
profile_version: '1.0'
title: A burnt id that is minted again has no approval
kind: state
tier: safety
method: issue
requires: [burn]
tags: [n22, n7]
rationale: Catches an approval that outlives the burn, unseen until the id returns.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - assume: issue_takes_id
    otherwise: the collection chooses its ids itself
  - call: approve
    inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '2000' }
  - call: burn
    inputs: { from: alice, id: first }
inputs: { by: admin, to: alice, id: first }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
