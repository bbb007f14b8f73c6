# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-past-expiry-over-live-allowance
profile: sep-41
profile_version: '1.0'
title: A past expiry is refused where an allowance is live
kind: negative
tier: spec
method: approve
tags: [r9]
rationale: Catches the stored expiry being checked in place of the new one.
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
  amount: { kind: literal, value: '100' }
  live_until_ledger: { kind: literal, value: 990 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: expired
