# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-until-end-of-time
profile: sep-41
profile_version: '1.0'
title: An expiry of the largest u32 is refused or honoured
kind: boundary
tier: spec
method: approve
tags: [r7, r29]
rationale: >-
  Either is allowed. Catches expiry arithmetic that wraps, so that the call succeeds and the
  allowance reads zero.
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
  live_until_ledger: { kind: literal, value: 4294967295 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
