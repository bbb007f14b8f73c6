# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-muxed-negative
profile: sep-41
profile_version: '1.0'
title: A negative amount is refused for a muxed recipient
kind: negative
tier: safety
method: transfer
tags: [r5, r27]
rationale: Catches a path for muxed recipients that skips validation.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob, muxed_id: '7' }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: negative-amount
