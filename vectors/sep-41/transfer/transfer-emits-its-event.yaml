# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-emits-its-event
profile: sep-41
profile_version: '1.0'
title: A transfer emits one event that names sender, recipient and amount
kind: event
tier: spec
method: transfer
tags: [r20, r37]
rationale: >-
  No two numbers here are equal, so it catches an event that reports a resulting balance in place
  of the amount.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '137' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: transfer
        topics:
          - { kind: literal, value: transfer }
          - { kind: actor, ref: alice }
          - { kind: actor, ref: bob }
        data:
          - { kind: literal, value: '137' }
