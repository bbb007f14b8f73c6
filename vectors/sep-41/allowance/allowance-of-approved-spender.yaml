# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-of-approved-spender
profile: sep-41
profile_version: '1.0'
title: allowance gives what was approved, to anyone
kind: positive
tier: spec
method: allowance
tags: [r1, r6, r35]
rationale: >-
  The reverse allowance differs, so it catches swapped arguments, and a getter that asks for a
  signature.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: carol, spender: alice, amount: '70', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '400' }
