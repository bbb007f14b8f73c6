# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-negative-amount
profile: '*'
profile_version: '1.0'
title: A negative transfer is refused
kind: negative
tier: safety
method: transfer
tags: [r27]
rationale: Catches a missing sign check, with which a sender pulls funds from the recipient.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
