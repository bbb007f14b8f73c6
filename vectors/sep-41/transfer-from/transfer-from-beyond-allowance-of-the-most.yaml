# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-beyond-allowance-of-the-most
profile: sep-41
profile_version: '1.0'
title: A small allowance does not reach a large balance
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a large amount that is narrowed before it meets the allowance.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
    - { name: router, kind: contract }
  balances: { vault: most }
  allowances:
    - { from: vault, spender: router, amount: '1', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
authorization: { actors: [router], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
