# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-approval-signed-for-other-expiry
profile: sep-50
profile_version: '1.0'
title: A signature for an approval of a token is good for one expiry
kind: authorization
tier: safety
method: approve
tags: [n14]
rationale: In approve, catches a signature that leaves the expiry out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { approver: alice, approved: mallory, id: first, live_until_ledger: '90000' }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { live_until_ledger: '1100' }
expected: { outcome: failure, failure: nft-missing-signature }
