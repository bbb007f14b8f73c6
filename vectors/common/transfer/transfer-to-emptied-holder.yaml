# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-emptied-holder
profile: '*'
profile_version: '1.0'
title: A holder who was emptied can be credited again
kind: state
tier: spec
method: transfer
tags: [r4]
rationale: >-
  Catches an entry that is removed at zero and then cannot be recreated, or comes back with its
  old amount.
fixtures:
  actors:
    - { name: bob, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '1000' }
inputs:
  from: { kind: actor, ref: bob }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '200' }
authorization: { actors: [bob], expected: accepted }
expected:
  outcome: success
