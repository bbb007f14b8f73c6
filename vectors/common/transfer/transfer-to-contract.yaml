# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-contract
profile: '*'
profile_version: '1.0'
title: A contract can receive
kind: positive
tier: spec
method: transfer
tags: [r4]
rationale: Catches code that takes every holder for an account.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
