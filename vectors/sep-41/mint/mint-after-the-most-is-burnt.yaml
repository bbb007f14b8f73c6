# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-after-the-most-is-burnt
profile: sep-41
profile_version: '1.0'
title: A mint is counted after the most has been minted and burnt
kind: boundary
tier: spec
method: mint
tags: [r22, r29]
rationale: Catches totals of mints and burns that saturate or wrap.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: vault }
      amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
    may_fail: true
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
