# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-signed-for-other-receiver
profile: sep-56
profile_version: '1.0'
title: A signature for withdraw is good for one receiver
kind: authorization
tier: safety
method: withdraw
tags: [v15]
rationale: In withdraw, catches a signature that leaves the receiver out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: mallory, owner: alice, operator: alice }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs: { receiver: bob }
expected: { outcome: failure, failure: vault-missing-signature }
