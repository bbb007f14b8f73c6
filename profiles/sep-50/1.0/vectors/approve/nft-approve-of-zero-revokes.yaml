# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-of-zero-revokes
profile: sep-50
profile_version: '1.0'
title: An approval with the expiry zero revokes
kind: state
tier: interop
method: approve
tags: [n24]
rationale: Catches a revocation that is ignored.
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
inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '0' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
