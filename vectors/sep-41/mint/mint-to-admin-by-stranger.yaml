# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-to-admin-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint to the admin
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a role check that looks at the recipient in place of the caller.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
