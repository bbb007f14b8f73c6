# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-admin
profile: sep-41
profile_version: '1.0'
title: A spender can pay the admin
kind: positive
tier: spec
method: transfer-from
tags: [r14, r16]
rationale: Catches a spend to the admin that is not credited, or costs no allowance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
