# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-again-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint after initializing the token again
kind: negative
tier: safety
method: mint
requires: [initialize]
tags: [r32]
rationale: >-
  Catches a second initialization that replaces the admin, which no getter of the standard shows.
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
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
