# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approve-first
profile: sep-50
profile_version: '1.0'
title: An owner can approve the first token
kind: event
method: approve
tags: [n8, n13]
rationale: Catches an approval that is lost at the id that is often zero, and a wrong event.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { approver: alice, approved: carol, id: first, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
