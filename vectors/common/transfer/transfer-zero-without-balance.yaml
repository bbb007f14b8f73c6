# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-zero-without-balance
profile: '*'
profile_version: '1.0'
title: A transfer of zero succeeds between two unknown addresses
kind: boundary
tier: interop
method: transfer
tags: [r3, r33]
rationale: Catches code that needs an entry to exist even where it moves nothing.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '0' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
