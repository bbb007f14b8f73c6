# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-little-into-the-most
profile: sep-41
profile_version: '1.0'
title: A small transfer adds to a large balance, or is refused
kind: boundary
tier: spec
method: transfer
tags: [r4, r29]
rationale: Catches a credit that saturates or wraps, at the most that one holder can have.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
