# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: asset-account-balance-is-an-i64
profile: stellar-asset
profile_version: '1.0'
title: An account cannot be credited past the largest i64
kind: boundary
tier: spec
method: transfer
rationale: Catches a credit that wraps or is clamped where an i128 meets a trustline.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: alice, kind: account }
  balances: { alice: '1000', vault: '9223372036854775808' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '9223372036854774808' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: failure
  failure: trustline-full
