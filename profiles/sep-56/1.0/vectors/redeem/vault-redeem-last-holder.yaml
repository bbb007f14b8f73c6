# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-redeem-last-holder
profile: sep-56
profile_version: '1.0'
title: The last holder can leave
kind: state
tier: safety
method: redeem
tags: [v4, v19]
rationale: >-
  Catches a vault that has paid out more than it could afford, or divides by what is left.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: uneven
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: redeem
    inputs: { shares: balance(alice), receiver: alice, owner: alice, operator: alice }
inputs: { shares: balance(bob), receiver: bob, owner: bob, operator: bob }
authorization: { actors: [bob], expected: accepted }
expected: { outcome: success }
