# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-never-approved
profile: sep-41
profile_version: '1.0'
title: An allowance that was never approved is zero
kind: boundary
tier: spec
method: allowance
tags: [r6]
rationale: Catches a getter that unwraps an absent entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
