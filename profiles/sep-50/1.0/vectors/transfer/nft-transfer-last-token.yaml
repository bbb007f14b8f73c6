# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-last-token
profile: sep-50
profile_version: '1.0'
title: An owner can give away their only token
kind: positive
method: transfer
tags: [n5, n2]
rationale: Catches a balance that cannot go down to zero.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: bob, to: carol, id: other }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
