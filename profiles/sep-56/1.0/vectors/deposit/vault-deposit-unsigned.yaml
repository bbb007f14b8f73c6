# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-deposit-unsigned
profile: sep-56
profile_version: '1.0'
title: deposit needs a signature
kind: authorization
tier: safety
method: deposit
tags: [v12]
rationale: Catches deposit asking nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: { assets: '2 * lot + 1', receiver: mallory, from: alice, operator: alice }
authorization: { actors: [], expected: rejected }
expected: { outcome: failure, failure: vault-missing-signature }
