# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-passes-received-funds-on
profile: '*'
profile_version: '1.0'
title: Funds that arrived by transfer can be sent on
kind: state
tier: spec
method: transfer
tags: [r4]
rationale: >-
  Catches a credit that the getter shows but that cannot be spent, as when only minted funds
  count.
fixtures:
  actors:
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '300' }
inputs:
  from: { kind: actor, ref: bob }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '300' }
authorization: { actors: [bob], expected: accepted }
expected:
  outcome: success
