# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-wipes-approval-of-later-id
profile: sep-50
profile_version: '1.0'
title: A transfer wipes the approval of any id
kind: state
method: transfer
tags: [n7]
rationale: Catches a wipe that is right for the first id alone.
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
    inputs: { approver: bob, approved: mallory, id: other, live_until_ledger: '2000' }
inputs: { from: bob, to: carol, id: other }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
