# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-contract-unsigned
profile: '*'
profile_version: '1.0'
title: A contract's funds do not move without its authorization
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: >-
  Catches require_auth being skipped for contract holders, on the belief that they are always the
  caller.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: bob, kind: account }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
