# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-after-admin-call-changes-nothing
profile: sep-41
profile_version: '1.0'
title: A stranger's initialization changes nothing after the admin has acted
kind: state
tier: safety
method: initialize
requires: [govern]
tags: [r32]
rationale: Catches an initializer that opens when the admin steps down, in a token that has no mint.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: govern
    inputs:
      by: { kind: actor, ref: admin }
inputs:
  by: { kind: actor, ref: mallory }
  label: { kind: literal, value: Hijacked }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: either
