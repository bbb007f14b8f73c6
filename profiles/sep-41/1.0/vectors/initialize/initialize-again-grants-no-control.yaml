# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-again-grants-no-control
profile: sep-41
profile_version: '1.0'
title: A stranger cannot use the admin's functions after initializing the token again
kind: negative
tier: safety
method: govern
requires: [initialize]
tags: [r32]
rationale: Catches a second initialization that replaces the admin of a token that has no mint.
fixtures:
  actors:
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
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
