# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-from-unsigned-as-operator
profile: sep-50
profile_version: '1.0'
title: Nobody can burn in an operator's name
kind: authorization
tier: safety
method: burn-from
tags: [n22, n6]
rationale: Catches a burn that asks for a signature only where the spender is approved.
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
inputs: { spender: bob, from: alice, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-wrong-signature }
