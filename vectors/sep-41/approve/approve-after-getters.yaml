# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-after-getters
profile: sep-41
profile_version: '1.0'
title: approve is the same after the getters were called in transactions
kind: state
tier: spec
method: approve
tags: [r7, r30]
rationale: Catches a getter that writes something which changes a later call.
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
  - call: decimals
    inputs: {}
  - call: name
    inputs: {}
  - call: symbol
    inputs: {}
  - call: balance
    inputs:
      id: { kind: actor, ref: alice }
  - call: allowance
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
  - call: total-supply
    inputs: {}
    may_fail: true
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '100' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
