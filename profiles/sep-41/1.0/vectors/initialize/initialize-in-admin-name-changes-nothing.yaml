# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-in-admin-name-changes-nothing
profile: sep-41
profile_version: '1.0'
title: A stranger's initialization in the admin's name changes nothing
kind: state
tier: safety
method: initialize
tags: [r32]
rationale: Catches a guard that lets the same admin be named again, without asking it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  label: { kind: literal, value: Hijacked }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: either
