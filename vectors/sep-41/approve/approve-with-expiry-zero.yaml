# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-with-expiry-zero
profile: sep-41
profile_version: '1.0'
title: A positive approval with an expiry of zero is refused
kind: negative
tier: spec
method: approve
tags: [r9]
rationale: Catches a missing expiry check, and zero being taken to mean forever.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 0 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: expired
