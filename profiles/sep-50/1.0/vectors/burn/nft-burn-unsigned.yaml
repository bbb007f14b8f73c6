# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-unsigned
profile: sep-50
profile_version: '1.0'
title: A burn needs the owner's signature
kind: authorization
tier: safety
method: burn
tags: [n22]
rationale: Catches a burn that asks nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, id: first }
authorization: { actors: [], expected: rejected }
expected: { outcome: failure, failure: nft-missing-signature }
