# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-after-allowance-is-used-up
profile: sep-41
profile_version: '1.0'
title: burn_from is refused once the allowance is used up
kind: negative
tier: spec
method: burn-from
tags: [r16, r18]
rationale: Catches a remainder of zero that is not stored, or that reads as unlimited.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '400' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
