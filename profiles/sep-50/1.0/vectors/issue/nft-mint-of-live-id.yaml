# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-of-live-id
profile: sep-50
profile_version: '1.0'
title: A mint does not take over an id that exists
kind: state
tier: safety
method: issue
tags: [n19]
rationale: Catches a mint of a chosen id that does not check that it is free.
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
  - assume: issue_takes_id
    otherwise: the collection chooses its ids itself
inputs: { by: admin, to: carol, id: first }
authorization: { actors: [admin], expected: accepted }
expected: { outcome: either }
