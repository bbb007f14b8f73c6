# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-after-revival
profile: sep-41
profile_version: '1.0'
title: burn_from cannot draw on an expired allowance through a new one
kind: negative
tier: spec
method: burn-from
tags: [r7, r11, r18]
rationale: Catches a new approval that revives, or adds to, what had expired.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 1030 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 1033 }
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '100' }
      live_until_ledger: { kind: literal, value: 41000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '101' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
