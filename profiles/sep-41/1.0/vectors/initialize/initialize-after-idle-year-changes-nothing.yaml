# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-after-idle-year-changes-nothing
profile: sep-41
profile_version: '1.0'
title: A stranger's initialization changes nothing after a year without activity
kind: state
tier: safety
method: initialize
tags: [r31, r32]
rationale: Catches an initialized flag in temporary storage, in a token that has no mint.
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
  label: { kind: literal, value: Hijacked }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: either
