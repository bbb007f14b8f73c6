# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-mint-signed-for-other-recipient
profile: sep-50
profile_version: '1.0'
title: A signature for a mint is good for one recipient
kind: authorization
tier: safety
method: issue
tags: [n21, n14]
rationale: In a mint, catches a signature that leaves the recipient out.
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
  - assume: not(issue_is_public)
    otherwise: anybody may mint
inputs: { by: admin, to: mallory, id: fresh }
authorization:
  actors: [admin]
  expected: rejected
  signed_inputs: { to: carol }
expected: { outcome: failure, failure: nft-missing-signature }
