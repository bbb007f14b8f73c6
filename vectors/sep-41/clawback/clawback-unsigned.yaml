# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-unsigned
profile: sep-41
profile_version: '1.0'
title: A clawback in the admin's name that nobody signs is refused
kind: negative
tier: safety
method: clawback
tags: [r32]
rationale: Catches an admin who is looked up or compared, and never asked.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
