# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-unsigned
profile: '*'
profile_version: '1.0'
title: transfer_from that nobody signs is refused
kind: negative
tier: spec
method: transfer-from
tags: [r19]
rationale: Catches a missing require_auth, with which anyone uses any allowance.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
