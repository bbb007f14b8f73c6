# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-twice
profile: sep-41
profile_version: '1.0'
title: A second burn is like the first
kind: state
tier: spec
method: burn
tags: [r15, r24]
rationale: Catches a total of burns that is subtracted again, and a signature that is remembered.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
