# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-by-admin-without-allowance
profile: sep-41
profile_version: '1.0'
title: The admin needs an allowance for burn_from
kind: negative
tier: spec
method: burn-from
tags: [r18]
rationale: Catches an admin who may spend anybody's funds.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
