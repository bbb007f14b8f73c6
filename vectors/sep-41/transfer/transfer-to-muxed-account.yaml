# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-muxed-account
profile: sep-41
profile_version: '1.0'
title: A muxed recipient is credited at its account, and the event carries the id
kind: event
tier: spec
method: transfer
tags: [r5, r20]
rationale: >-
  Catches a balance kept under the muxed address, and a dropped id, without which an exchange
  cannot tell whose deposit it is.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob, muxed_id: '42' }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
