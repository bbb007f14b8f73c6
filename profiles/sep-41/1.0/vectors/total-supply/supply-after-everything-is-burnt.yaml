# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-after-everything-is-burnt
profile: sep-41
profile_version: '1.0'
title: The supply is zero once everything is burnt
kind: state
tier: safety
method: total-supply
tags: [r30]
rationale: Catches an emptied supply that is removed, and then unwrapped.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '1000' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
