# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-twice-in-one-ledger
profile: '*'
profile_version: '1.0'
title: The same transfer can be made twice in one ledger
kind: state
tier: spec
method: transfer
tags: [r4]
rationale: >-
  Catches a reentrancy lock that is never released, and a guard that takes a repeat for a replay.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
