# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-lowers-what-replaced-largest-allowance
profile: sep-41
profile_version: '1.0'
title: transfer_from lowers the allowance that replaced the largest
kind: state
tier: spec
method: transfer-from
tags: [r7, r16]
rationale: >-
  Catches a mark for an unlimited allowance that still exempts a smaller one from accounting.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - {
        from: alice,
        spender: carol,
        amount: '170141183460469231731687303715884105727',
        live_until_ledger: 41000,
      }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 41000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
