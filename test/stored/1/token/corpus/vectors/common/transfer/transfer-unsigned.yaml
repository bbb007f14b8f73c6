# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-unsigned
profile: '*'
profile_version: '1.0'
title: A transfer that nobody signs is refused
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a missing require_auth, with which anyone takes any balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
