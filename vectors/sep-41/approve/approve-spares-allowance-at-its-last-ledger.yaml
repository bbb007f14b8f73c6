# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-spares-allowance-at-its-last-ledger
profile: sep-41
profile_version: '1.0'
title: An approval spares another allowance in its last ledger
kind: state
tier: safety
method: approve
tags: [r10, r30]
rationale: Catches an approval that clears expired allowances one ledger early.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 3000 }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
