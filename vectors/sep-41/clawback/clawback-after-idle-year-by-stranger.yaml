# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-after-idle-year-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger cannot claw back after a year without activity
kind: negative
tier: safety
method: clawback
tags: [r31, r32]
rationale: Catches an admin in temporary storage, whose absence opens the clawback.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs:
  by: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
