# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-by-operator
profile: sep-56
profile_version: '1.0'
title: An operator with an allowance can redeem
kind: state
tier: interop
method: redeem
tags: [v13, v10]
rationale: >-
  In redeem, catches an allowance that is not spent, or is spent in the wrong unit, and roles that
  are swapped among three addresses.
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
      amount: balance(alice)
      live_until_ledger: ledger.sequence + 1000
inputs: { shares: convert_to_shares(7 * lot) / 3, receiver: bob, owner: alice, operator: carol }
authorization: { actors: [carol], expected: accepted }
expected: { outcome: success }
