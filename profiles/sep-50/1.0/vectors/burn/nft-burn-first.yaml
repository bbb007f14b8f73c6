# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-first
profile: sep-50
profile_version: '1.0'
title: A burn removes the first token
kind: state
tier: safety
method: burn
tags: [n22, n28]
rationale: Catches a burn that leaves the owner, the balance or a place in a list.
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
inputs: { from: alice, id: first }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
