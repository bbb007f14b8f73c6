# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-largest-muxed-id
profile: sep-41
profile_version: '1.0'
title: The largest muxed id reaches the event whole
kind: boundary
tier: spec
method: transfer
tags: [r5, r20]
rationale: Catches an id that passes through a signed or a 32-bit integer.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob, muxed_id: '18446744073709551615' }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
