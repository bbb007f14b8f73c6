# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-without-allowance
profile: '*'
profile_version: '1.0'
title: burn_from with no approval is refused
kind: negative
tier: spec
method: burn-from
tags: [r6, r18]
rationale: Catches an allowance check that is skipped where there is no entry.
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
  amount: { kind: literal, value: '1' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
