# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-burn-anothers-token
profile: sep-50
profile_version: '1.0'
title: Nobody can burn another's token
kind: negative
tier: safety
method: burn
tags: [n22]
rationale: Catches a burn that asks `from`, and not whether they own it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: bob, id: first }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: failure, failure: nft-not-the-owner }
