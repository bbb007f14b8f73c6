# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-twice-by-operator
profile: sep-50
profile_version: '1.0'
title: An operator outlasts a transfer
kind: state
method: transfer-from
tags: [n26, n10]
rationale: Catches an operator who is used up.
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
  - call: transfer-from
    inputs: { spender: mallory, from: alice, to: carol, id: first }
inputs: { spender: mallory, from: alice, to: bob, id: second }
authorization: { actors: [mallory], expected: accepted }
expected: { outcome: success }
