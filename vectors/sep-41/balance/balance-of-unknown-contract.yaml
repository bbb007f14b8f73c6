# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-unknown-contract
profile: sep-41
profile_version: '1.0'
title: A contract that never held the token has a balance of zero
kind: boundary
tier: spec
method: balance
tags: [r3]
rationale: Catches a getter that treats contracts apart, and has no default for them.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  id: { kind: actor, ref: vault }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
