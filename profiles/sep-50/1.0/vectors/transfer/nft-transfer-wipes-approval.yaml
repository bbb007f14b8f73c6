# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-wipes-approval
profile: sep-50
profile_version: '1.0'
title: A transfer wipes the approval
kind: state
method: transfer
tags: [n7]
rationale: Catches an approval that follows the token to its new owner.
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
inputs: { from: alice, to: carol, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
