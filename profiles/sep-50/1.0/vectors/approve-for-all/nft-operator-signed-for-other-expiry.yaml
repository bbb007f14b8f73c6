# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-operator-signed-for-other-expiry
profile: sep-50
profile_version: '1.0'
title: A signature for an approval of an operator is good for one expiry
kind: authorization
tier: safety
method: approve-for-all
tags: [n14]
rationale: In approve_for_all, catches a signature that leaves the expiry out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { owner: alice, operator: mallory, live_until_ledger: '90000' }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { live_until_ledger: '1100' }
expected: { outcome: failure, failure: nft-missing-signature }
