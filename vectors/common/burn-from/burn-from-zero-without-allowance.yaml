# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-zero-without-allowance
profile: '*'
profile_version: '1.0'
title: burn_from of zero succeeds with no allowance
kind: boundary
tier: interop
method: burn-from
tags: [r33]
rationale: >-
  Catches a spend that writes the absent allowance back, and trips over its expiry of zero.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '0' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
