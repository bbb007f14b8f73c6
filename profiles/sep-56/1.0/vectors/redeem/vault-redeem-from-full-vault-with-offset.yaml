# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-from-full-vault-with-offset
profile: sep-56
profile_version: '1.0'
title: A holder can leave a vault whose supply is at its largest
kind: state
tier: safety
method: redeem
tags: [v11, v4]
rationale: >-
  Catches virtual shares that overflow when they are added to a supply at the top of the range.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
    - { name: whale, kind: contract }
  state: funded
  deployment: offset
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: mint
    inputs: { shares: most_shares, receiver: whale, from: whale, operator: whale }
  - wait: lock
inputs: { shares: balance(alice), receiver: alice, owner: alice, operator: alice }
authorization: { actors: [alice], expected: accepted }
expected: { outcome: success }
assertions:
  - id: paid
    category: state
    description: The shares pay something.
    predicate: result > 0
