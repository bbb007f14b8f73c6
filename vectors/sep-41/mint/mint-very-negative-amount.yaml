# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-very-negative-amount
profile: sep-41
profile_version: '1.0'
title: A mint of nearly the least i128 is refused
kind: negative
tier: safety
method: mint
tags: [r27]
rationale: Catches a sign that is checked only after the amount has been scaled or narrowed.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '-170141183460469231731687303715884105723' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: failure
  failure: negative-amount
