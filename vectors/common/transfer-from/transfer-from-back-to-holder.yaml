# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-back-to-holder
profile: '*'
profile_version: '1.0'
title: transfer_from back to the holder keeps the balance and uses up allowance
kind: state
tier: interop
method: transfer-from
tags: [r28, r34]
rationale: >-
  Catches a self-transfer that inflates on this path alone, or that returns before the allowance
  is lowered.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
