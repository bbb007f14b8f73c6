# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-to-holder
profile: sep-50
profile_version: '1.0'
title: A mint adds to what the recipient owns
kind: positive
method: issue
tags: [n19, n2, n28]
rationale: Catches a counter that is not raised, and a list that starts anew.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { by: admin, to: bob, id: fresh }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: success }
