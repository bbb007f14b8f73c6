# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-after-burn
profile: sep-50
profile_version: '1.0'
title: A mint after a burn takes no id that exists
kind: state
tier: safety
method: issue
requires: [burn]
tags: [n19, n22]
rationale: Catches a next id that is the count of tokens.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs: { from: alice, id: first }
inputs: { by: admin, to: carol, id: fresh }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
