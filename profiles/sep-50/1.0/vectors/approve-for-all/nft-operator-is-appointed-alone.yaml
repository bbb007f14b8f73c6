# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-is-appointed-alone
profile: sep-50
profile_version: '1.0'
title: An owner can appoint a second operator
kind: event
method: approve-for-all
tags: [n10, n13, n16]
rationale: Catches one slot for all of an owner's operators, and a wrong event.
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
inputs: { owner: alice, operator: carol, live_until_ledger: '2000' }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
