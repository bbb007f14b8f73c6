# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-again-changes-nothing
profile: sep-41
profile_version: '1.0'
title: A stranger's second initialization changes nothing
kind: state
tier: safety
method: initialize
tags: [r32]
rationale: >-
  It may be refused or ignored. Catches one that renames the token, resets the supply or repeats a
  premint.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  label: { kind: literal, value: Hijacked }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: either
