# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-after-idle-year
profile: sep-41
profile_version: '1.0'
title: A burn works after a year without activity
kind: state
tier: safety
method: burn
tags: [r31]
rationale: Catches a supply or a setting that burns depend on, kept in temporary storage.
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
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
