# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-onward
profile: sep-50
profile_version: '1.0'
title: A recipient can transfer on
kind: state
method: transfer
tags: [n5]
rationale: Catches a check against whoever first received the token.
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
inputs: { from: carol, to: mallory, id: first }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
