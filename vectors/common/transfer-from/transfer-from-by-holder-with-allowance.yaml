# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-by-holder-with-allowance
profile: '*'
profile_version: '1.0'
title: A holder can spend an allowance to themselves, and it falls
kind: state
tier: interop
method: transfer-from
tags: [r36]
rationale: Catches a shortcut for the holder that leaves the allowance as it was.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: alice, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: alice }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
