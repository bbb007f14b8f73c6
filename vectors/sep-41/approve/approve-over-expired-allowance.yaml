# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-over-expired-allowance
profile: sep-41
profile_version: '1.0'
title: An approval over an expired one holds only the new amount
kind: state
tier: spec
method: approve
tags: [r7, r11]
rationale: Catches an expired amount that comes back to life with the new expiry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 900 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '100' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
