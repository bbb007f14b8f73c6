# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-near-expiry
profile: sep-41
profile_version: '1.0'
title: A short approval ends at its expiry, though its entry lives on
kind: state
tier: spec
method: approve
tags: [r11]
rationale: >-
  A new entry outlives this expiry, so it catches a getter that leaves expiry to the storage
  lifetime.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 1100 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
