# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-up-to-i64
profile: sep-41
profile_version: '1.0'
title: transfer is exact for an amount past 63 bits, or for the most below it
kind: boundary
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches an amount that turns negative as an i64, under any cap.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: pool, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: pool }
  amount: { kind: literal, value: '9223372041149743109' }
largest_accepted: amount
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
