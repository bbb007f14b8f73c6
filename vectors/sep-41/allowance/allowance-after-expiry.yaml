# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-after-expiry
profile: sep-41
profile_version: '1.0'
title: An expired allowance reads zero while its entry lives
kind: state
tier: spec
method: allowance
tags: [r11]
rationale: >-
  An earlier, longer approval keeps the entry alive, so it catches a getter with no expiry check,
  or one that refuses.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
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
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
