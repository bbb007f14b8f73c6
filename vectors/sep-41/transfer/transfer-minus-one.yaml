# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-minus-one
profile: sep-41
profile_version: '1.0'
title: An amount of minus one is refused
kind: negative
tier: safety
method: transfer
tags: [r27]
rationale: Catches minus one being taken for the whole balance, and a sign check that is off by one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '-1' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: negative-amount
