# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-spares-allowance-at-its-last-ledger
profile: sep-41
profile_version: '1.0'
title: transfer_from spares another allowance in its last ledger
kind: state
tier: safety
method: transfer-from
tags: [r10, r30]
rationale: Catches a spend that clears expired allowances one ledger early.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 3000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
