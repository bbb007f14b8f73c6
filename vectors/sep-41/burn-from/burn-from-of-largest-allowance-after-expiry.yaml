# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-of-largest-allowance-after-expiry
profile: sep-41
profile_version: '1.0'
title: Even the largest allowance expires for burn_from
kind: negative
tier: spec
method: burn-from
tags: [r11]
rationale: Catches a short cut for an unlimited allowance that comes before its expiry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '170141183460469231731687303715884105727' }
      live_until_ledger: { kind: literal, value: 41000 }
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '170141183460469231731687303715884105727' }
      live_until_ledger: { kind: literal, value: 1030 }
  - { advance_to: 1033 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: allowance-expired
