# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-clawed-back-after-idle-year
profile: sep-41
profile_version: '1.0'
title: What was clawed back does not return after a year without activity
kind: state
tier: safety
method: balance
requires: [clawback]
tags: [r22, r31]
rationale: Catches a clawback that writes only to a temporary copy of the balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: clawback
    inputs:
      by: { kind: actor, ref: admin }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '750' }
