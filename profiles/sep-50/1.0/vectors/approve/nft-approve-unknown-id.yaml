# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-unknown-id
profile: sep-50
profile_version: '1.0'
title: An id that does not exist cannot be approved
kind: negative
tier: safety
method: approve
tags: [n18]
rationale: Catches an approval that waits for the next mint.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { approver: alice, approved: mallory, id: fresh, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: failure, failure: nft-unknown-id }
