# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-self-negative
profile: sep-41
profile_version: '1.0'
title: A negative transfer to oneself is refused
kind: negative
tier: interop
method: transfer
tags: [r27, r28]
rationale: Catches an early return for the same holder and recipient, before the amount is checked.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: negative-amount
