# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-spares-partly-spent-allowance
profile: sep-41
profile_version: '1.0'
title: mint leaves a partly spent allowance as it is
kind: state
tier: safety
method: mint
tags: [r30]
rationale: Catches allowances that are stored again from a copy which spends do not update.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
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
      amount: { kind: literal, value: '250' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '100' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
