# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-from-unapproved
profile: sep-50
profile_version: '1.0'
title: A stranger cannot transfer
kind: negative
method: transfer-from
tags: [n6]
rationale: Catches a spend that checks no approval.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { spender: mallory, from: alice, to: carol, id: first }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-not-approved }
