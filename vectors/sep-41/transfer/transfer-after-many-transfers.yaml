# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-many-transfers
profile: sep-41
profile_version: '1.0'
title: The thirteenth transfer is like the first
kind: state
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches a counter or a list of holders that fills up.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: bob }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: carol }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: vault }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: bob }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: carol }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: vault }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: bob }
      to: { kind: actor, ref: carol }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: carol }
      to: { kind: actor, ref: vault }
      amount: { kind: literal, value: '10' }
  - call: transfer
    inputs:
      from: { kind: actor, ref: vault }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '10' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
