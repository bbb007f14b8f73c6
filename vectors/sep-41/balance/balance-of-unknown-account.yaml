# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-unknown-account
profile: sep-41
profile_version: '1.0'
title: An account that never held the token has a balance of zero
kind: boundary
tier: spec
method: balance
tags: [r3]
rationale: Catches a getter that unwraps or extends an absent entry.
fixtures:
  actors:
    - { name: bob, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  id: { kind: actor, ref: bob }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
