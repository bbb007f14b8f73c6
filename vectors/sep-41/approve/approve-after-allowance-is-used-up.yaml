# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-after-allowance-is-used-up
profile: sep-41
profile_version: '1.0'
title: An allowance that was used up can be given again
kind: state
tier: spec
method: approve
tags: [r7, r10]
rationale: Catches an emptied entry whose old expiry or spent total outlives it.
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
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '400' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '300' }
  live_until_ledger: { kind: literal, value: 90000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
