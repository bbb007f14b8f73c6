# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-after-idle-year-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint after a year without activity
kind: negative
tier: safety
method: mint
tags: [r31, r32]
rationale: Catches an admin in temporary storage, whose absence opens the mint.
fixtures:
  actors:
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
