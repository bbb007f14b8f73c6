# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-unsigned-as-operator
profile: sep-50
profile_version: '1.0'
title: Nobody can act in an operator's name
kind: authorization
method: transfer-from
tags: [n6]
rationale: Catches a shortcut for an operator that skips the signature too.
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
    inputs: { owner: alice, operator: bob, live_until_ledger: '2000' }
inputs: { spender: bob, from: alice, to: mallory, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-wrong-signature }
