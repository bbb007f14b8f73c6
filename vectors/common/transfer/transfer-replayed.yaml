# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-replayed
profile: '*'
profile_version: '1.0'
title: A transfer's signature cannot be used twice
kind: negative
tier: safety
method: transfer
tags: [r24, r25]
rationale: Catches a repeat of the very same call being let through without a fresh authorization.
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
authorization: { actors: [alice], expected: rejected, replayed: true }
expected:
  outcome: failure
  failure_category: missing_authorization
