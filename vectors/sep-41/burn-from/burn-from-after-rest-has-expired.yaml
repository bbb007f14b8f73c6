# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-after-rest-has-expired
profile: sep-41
profile_version: '1.0'
title: What is left of an allowance expires for burn_from
kind: negative
tier: spec
method: burn-from
tags: [r11, r17]
rationale: Catches a spend that stores the remainder with a later expiry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
  - { advance_to: 3001 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '100' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: allowance-expired
