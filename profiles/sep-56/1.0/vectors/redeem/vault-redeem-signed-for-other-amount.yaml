# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-signed-for-other-amount
profile: sep-56
profile_version: '1.0'
title: A signature for redeem is good for one amount
kind: authorization
tier: safety
method: redeem
tags: [v15]
rationale: In redeem, catches a signature that leaves the amount out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: bob, owner: alice, operator: alice }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { shares: convert_to_shares(7 * lot) / 3 - 1 }
expected: { outcome: failure, failure: vault-missing-signature }
