# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-revocation-unsigned
profile: sep-41
profile_version: '1.0'
title: A revocation that nobody signs is refused
kind: negative
tier: safety
method: approve
tags: [r8, r24]
rationale: Catches a shortcut for zero that comes before require_auth.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '0' }
  live_until_ledger: { kind: literal, value: 0 }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
