# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-unknown-id
profile: sep-50
profile_version: '1.0'
title: An operator cannot move an id that does not exist
kind: negative
tier: safety
method: transfer-from
tags: [n18]
rationale: Catches a spend that takes `from` for the owner of anything.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve-for-all
    inputs: { owner: alice, operator: mallory, live_until_ledger: '2000' }
inputs: { spender: mallory, from: alice, to: carol, id: fresh }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: failure, failure: nft-unknown-id }
