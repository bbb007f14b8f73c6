# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-emits-its-event
profile: sep-41
profile_version: '1.0'
title: A burn emits an event that names the holder and the amount
kind: event
tier: spec
method: burn
tags: [r20, r37]
rationale: Catches a burn that is reported as a transfer, or with the balance that remains.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '137' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: burn
        topics:
          - { kind: literal, value: burn }
          - { kind: actor, ref: alice }
        data:
          - { kind: literal, value: '137' }
