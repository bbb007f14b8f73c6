# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-muxed-id-zero
profile: sep-41
profile_version: '1.0'
title: A muxed id of zero is still an id
kind: boundary
tier: spec
method: transfer
tags: [r5, r20]
rationale: Catches zero being used to mean that there is no id.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob, muxed_id: '0' }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
