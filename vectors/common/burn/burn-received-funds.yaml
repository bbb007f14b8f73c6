# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-received-funds
profile: '*'
profile_version: '1.0'
title: Funds that arrived by transfer can be burned
kind: state
tier: spec
method: burn
tags: [r15]
rationale: Catches a burn that is booked against what was minted to that holder.
fixtures:
  actors:
    - { name: bob, kind: account }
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
  amount: { kind: literal, value: '300' }
authorization: { actors: [bob], expected: accepted }
expected:
  outcome: success
