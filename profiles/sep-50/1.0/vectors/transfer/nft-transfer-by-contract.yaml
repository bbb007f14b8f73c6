# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-by-contract
profile: sep-50
profile_version: '1.0'
title: A contract can receive a token and send it on
kind: state
method: transfer
tags: [n5, n27]
rationale: Catches a collection that asks a recipient for a hook, or takes accounts alone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: wallet, kind: contract }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs: { from: alice, to: wallet, id: first }
inputs: { from: wallet, to: carol, id: first }
authorization: { actors: [wallet], expected: accepted }
expected: { outcome: success }
