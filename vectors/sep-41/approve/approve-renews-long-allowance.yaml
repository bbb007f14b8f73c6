# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-renews-long-allowance
profile: sep-41
profile_version: '1.0'
title: A long approval can be made longer
kind: positive
tier: spec
method: approve
tags: [r7, r10]
rationale: Catches a lifetime that is extended only when less than a fixed span is left.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 2001000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 2501000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
