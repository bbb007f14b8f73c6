# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-after-idle-year-grants-no-control
profile: sep-41
profile_version: '1.0'
title: A stranger cannot use the admin's functions after initializing an idle token
kind: negative
tier: safety
method: govern
requires: [initialize]
tags: [r31, r32]
rationale: >-
  Catches an initialized flag in temporary storage, where the initializer sets the admin alone.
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
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
