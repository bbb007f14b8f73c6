# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-lowers-largest-allowance
profile: '*'
profile_version: '1.0'
title: burn_from lowers an allowance of the largest i128
kind: boundary
tier: interop
method: burn-from
tags: [r36]
rationale: Catches the largest amount being taken to mean without limit.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - from: alice
      spender: carol
      amount: '170141183460469231731687303715884105727'
      live_until_ledger: 41000
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
