# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-unsigned
profile: sep-50
profile_version: '1.0'
title: An approval of an operator needs the owner's signature
kind: authorization
tier: safety
method: approve-for-all
tags: [n14]
rationale: In approve_for_all, catches an approval that asks nobody, or the one who gains by it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: mallory, live_until_ledger: '2000' }
authorization: { actors: [mallory], expected: rejected }
expected: { outcome: failure, failure: nft-wrong-signature }
