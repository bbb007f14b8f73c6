# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-whole-balance
profile: '*'
profile_version: '1.0'
title: A holder can burn all that they have, when that is all there is
kind: boundary
tier: spec
method: burn
tags: [r15]
rationale: Catches a check that is off by one, and a division by a supply that has reached zero.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
