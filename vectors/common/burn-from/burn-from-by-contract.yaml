# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-by-contract
profile: '*'
profile_version: '1.0'
title: A contract can be the spender in burn_from
kind: authorization
tier: spec
method: burn-from
tags: [r19, r35]
rationale: >-
  Catches a spender check that only an account can pass, which shuts out routers and pools.
fixtures:
  actors:
    - { name: router, kind: contract }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: router, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [router], expected: accepted }
expected:
  outcome: success
