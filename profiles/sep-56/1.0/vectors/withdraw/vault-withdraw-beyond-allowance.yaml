# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-withdraw-beyond-allowance
profile: sep-56
profile_version: '1.0'
title: An operator cannot withdraw one share more than is allowed
kind: negative
tier: safety
method: withdraw
tags: [v13]
rationale: Catches an allowance that is compared with shares rounded down.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: alice
      spender: carol
      amount: convert_to_shares(2 * lot + 1) - 1
      live_until_ledger: ledger.sequence + 1000
inputs: { assets: '2 * lot + 1', receiver: carol, owner: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
