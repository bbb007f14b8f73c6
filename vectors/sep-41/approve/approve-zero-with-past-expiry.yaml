# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-zero-with-past-expiry
profile: sep-41
profile_version: '1.0'
title: Approving zero revokes even with an expiry of zero
kind: boundary
tier: spec
method: approve
tags: [r8]
rationale: >-
  The way that wallets revoke. Catches an expiry check or a lifetime subtraction that ignores the
  amount.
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
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
