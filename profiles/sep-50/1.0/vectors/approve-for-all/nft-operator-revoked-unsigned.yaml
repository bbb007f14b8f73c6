# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-revoked-unsigned
profile: sep-50
profile_version: '1.0'
title: To revoke an operator needs the owner's signature
kind: authorization
tier: safety
method: approve-for-all
tags: [n14]
rationale: Catches a shortcut for the expiry zero that comes before the signature.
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
inputs: { owner: alice, operator: bob, live_until_ledger: '0' }
authorization: { actors: [], expected: rejected }
expected: { outcome: failure, failure: nft-missing-signature }
