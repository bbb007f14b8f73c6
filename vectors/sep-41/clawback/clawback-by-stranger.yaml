# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger cannot claw back
kind: negative
tier: safety
method: clawback
tags: [r32]
rationale: Catches a caller argument that has to sign, but is never checked for the role.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
