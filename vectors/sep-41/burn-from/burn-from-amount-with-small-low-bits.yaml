# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-amount-with-small-low-bits
profile: sep-41
profile_version: '1.0'
title: burn_from compares the whole amount
kind: negative
tier: spec
method: burn-from
tags: [r18]
rationale: >-
  Catches an amount that is narrowed before it is compared with the allowance and the balance.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: '1000' }
  allowances:
    - { from: vault, spender: router, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: vault }
  amount: { kind: literal, value: '18446744073709551617' }
authorization: { actors: [router], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
