# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-by-operator
profile: sep-50
profile_version: '1.0'
title: An operator can approve
kind: state
method: approve
tags: [n9, n10, n13]
rationale: Catches an approval that is for the owner alone, or is kept under the operator.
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
inputs: { approver: mallory, approved: carol, id: first, live_until_ledger: '2000' }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
