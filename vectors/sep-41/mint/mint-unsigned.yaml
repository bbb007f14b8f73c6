# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-unsigned
profile: sep-41
profile_version: '1.0'
title: A mint in the admin's name that nobody signs is refused
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches an admin who is looked up or compared, and never asked.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
