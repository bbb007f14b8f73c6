# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: nft-transfer-signed-for-other-recipient
profile: sep-50
profile_version: '1.0'
title: A signature is good for one recipient
kind: authorization
tier: safety
method: transfer
tags: [n14]
rationale: In transfer, catches a signature that leaves the recipient out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: minted
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { from: alice, to: mallory, id: first }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { to: carol }
expected: { outcome: failure, failure: nft-missing-signature }
