# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-after-allowance-expires
profile: sep-56
profile_version: '1.0'
title: An operator cannot redeem after the expiry
kind: negative
tier: safety
method: redeem
tags: [v13]
rationale: >-
  In redeem, catches an exit that reads the stored amount and not its expiry, which a longer
  approval keeps in storage.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: alice
      spender: carol
      amount: balance(alice)
      live_until_ledger: ledger.sequence + 10_000
  - call: approve
    inputs:
      from: alice
      spender: carol
      amount: balance(alice)
      live_until_ledger: ledger.sequence + 100
  - wait: '505'
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: carol, owner: alice, operator: carol }
authorization: { actors: [carol], expected: rejected }
expected: { outcome: failure, failure: vault-not-allowed }
