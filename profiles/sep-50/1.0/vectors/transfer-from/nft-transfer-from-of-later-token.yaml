# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-of-later-token
profile: sep-50
profile_version: '1.0'
title: An operator can move a token that the owner got later
kind: state
method: transfer-from
tags: [n10]
rationale: Catches an operator who is copied onto the tokens of the moment.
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
    inputs: { owner: carol, operator: mallory, live_until_ledger: '2000' }
  - call: transfer
    inputs: { from: alice, to: carol, id: first }
inputs: { spender: mallory, from: carol, to: bob, id: first }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
