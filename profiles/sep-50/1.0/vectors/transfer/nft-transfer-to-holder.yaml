# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-to-holder
profile: sep-50
profile_version: '1.0'
title: A transfer adds to what the recipient owns
kind: positive
method: transfer
tags: [n5, n28]
rationale: Catches a balance or a list that is set, and not added to.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: bob, id: second }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
