# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-beyond-allowance
profile: sep-56
profile_version: '1.0'
title: An operator cannot redeem one share more than is allowed
kind: negative
tier: safety
method: redeem
tags: [v13]
rationale: Catches an allowance that is compared with the assets, or is off by one.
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
      amount: convert_to_shares(7 * lot) / 3 - 1
      live_until_ledger: ledger.sequence + 1000
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: carol, owner: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
