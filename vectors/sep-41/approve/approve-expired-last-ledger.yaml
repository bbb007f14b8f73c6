# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-expired-last-ledger
profile: sep-41
profile_version: '1.0'
title: An approval that expired one ledger ago is refused
kind: boundary
tier: spec
method: approve
tags: [r9]
rationale: Catches an expiry check that is off by one.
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
  live_until_ledger: { kind: literal, value: 999 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: expired
