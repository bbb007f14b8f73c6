# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-ignores-outstanding-allowance
profile: '*'
profile_version: '1.0'
title: A holder can send funds that they have approved to a spender
kind: state
tier: spec
method: transfer
tags: [r12]
rationale: Catches an approval that reserves the amount, so that the holder cannot move it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '1000', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
