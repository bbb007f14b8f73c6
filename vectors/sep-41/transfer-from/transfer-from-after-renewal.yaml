# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-after-renewal
profile: sep-41
profile_version: '1.0'
title: An allowance that expired and was approved again can be spent
kind: state
tier: spec
method: transfer-from
tags: [r7, r10]
rationale: Catches an expired entry that shadows the new approval.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '90', live_until_ledger: 1030 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 1033 }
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
