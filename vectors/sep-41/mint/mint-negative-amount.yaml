# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-negative-amount
profile: sep-41
profile_version: '1.0'
title: A negative mint is refused
kind: negative
tier: safety
method: mint
tags: [r27]
rationale: >-
  Catches a missing sign check, which makes mint a clawback that no event announces as one.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
