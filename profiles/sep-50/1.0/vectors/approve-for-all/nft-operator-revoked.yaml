# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-revoked
profile: sep-50
profile_version: '1.0'
title: The expiry zero revokes an operator
kind: state
method: approve-for-all
tags: [n11, n13]
rationale: Catches a revocation that is refused as past, or ignored, or takes every operator.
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
  - call: approve-for-all
    inputs: { owner: alice, operator: bob, live_until_ledger: '2000' }
inputs: { owner: alice, operator: mallory, live_until_ledger: '0' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
