# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-again
profile: sep-50
profile_version: '1.0'
title: A second approval takes the place of the first
kind: state
method: approve
tags: [n8, n20]
rationale: Catches a first approval that stays, or one for another token that changes.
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
  - call: approve
    inputs: { approver: alice, approved: mallory, id: second, live_until_ledger: '2000' }
inputs: { approver: alice, approved: carol, id: first, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
