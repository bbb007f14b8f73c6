# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-idle-year
profile: '*'
profile_version: '1.0'
title: Funds can be sent after a year without activity
kind: state
tier: safety
method: transfer
tags: [r31]
rationale: >-
  Catches an admin, a flag or other state that a transfer needs being kept in temporary storage.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
