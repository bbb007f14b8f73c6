# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-part-after-expiry
profile: sep-41
profile_version: '1.0'
title: burn_from of part of an expired allowance is refused, while its entry lives
kind: negative
tier: spec
method: burn-from
tags: [r11]
rationale: >-
  An earlier, longer approval keeps the entry alive, so it catches a spend that leaves expiry to
  the storage lifetime.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 1030 }
  - { advance_to: 1033 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: expired
