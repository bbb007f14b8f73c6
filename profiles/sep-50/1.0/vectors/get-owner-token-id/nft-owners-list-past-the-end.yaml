# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-owners-list-past-the-end
profile: sep-50
profile_version: '1.0'
title: An owner's list ends at their balance
kind: negative
tier: interop
method: get-owner-token-id
tags: [n28]
rationale: Catches a last place that a transfer leaves behind.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: carol, id: first }
inputs: { owner: alice, index: balance(alice) }
authorization: { actors: [], expected: not_required }
expected: { outcome: failure, failure: nft-past-the-end }
