# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-zero
profile: '*'
profile_version: '1.0'
title: A transfer of zero succeeds
kind: boundary
tier: interop
method: transfer
tags: [r33]
rationale: >-
  Catches a check for a positive amount, which breaks a contract that pays out a computed share.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '0' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
