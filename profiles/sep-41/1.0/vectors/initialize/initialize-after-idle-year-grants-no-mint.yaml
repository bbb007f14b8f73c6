# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-after-idle-year-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot take the token over after a year without activity
kind: negative
tier: safety
method: mint
requires: [initialize]
tags: [r31, r32]
rationale: >-
  Catches an initialized flag in temporary storage, which opens the initializer again when it
  expires.
fixtures:
  actors:
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
  - call: initialize
    inputs:
      by: { kind: actor, ref: mallory }
      label: { kind: literal, value: Hijacked }
    signers: [mallory]
    may_fail: true
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
