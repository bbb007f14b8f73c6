# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-mint-signed-for-other-receiver
profile: sep-56
profile_version: '1.0'
title: A signature for mint is good for one receiver
kind: authorization
tier: safety
method: mint
tags: [v15]
rationale: In mint, catches a signature that leaves the receiver out, as the asset's own does.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: mallory, from: alice, operator: alice }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { receiver: bob }
expected: { outcome: failure, failure: vault-missing-signature }
