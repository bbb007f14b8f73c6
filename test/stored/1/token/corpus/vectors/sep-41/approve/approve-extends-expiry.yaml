# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-extends-expiry
profile: sep-41
profile_version: '1.0'
title: An approval can put the expiry back
kind: state
tier: spec
method: approve
tags: [r7, r10]
rationale: >-
  Catches an entry whose lifetime is extended only when it is created, or only when the amount
  changes.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 11000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 50000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
