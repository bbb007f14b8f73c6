# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-after-admin-call-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot take the token over after the admin has acted
kind: negative
tier: safety
method: mint
requires: [initialize, govern]
tags: [r32]
rationale: Catches an initializer that is guarded by the admin, and opens when the admin steps down.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: govern
    inputs:
      by: { kind: actor, ref: admin }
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
