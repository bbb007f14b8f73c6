# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-emits-its-event
profile: sep-41
profile_version: '1.0'
title: An approval emits an event with the new amount and expiry
kind: event
tier: spec
method: approve
tags: [r20, r37]
rationale: >-
  It replaces an earlier one, so it catches an event that reports the difference or the old
  values.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '137' }
  live_until_ledger: { kind: literal, value: 7000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: approve
        topics:
          - { kind: literal, value: approve }
          - { kind: actor, ref: alice }
          - { kind: actor, ref: carol }
        data:
          - { kind: literal, value: '137' }
          - { kind: literal, value: 7000 }
