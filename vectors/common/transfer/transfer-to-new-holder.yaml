# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-new-holder
profile: '*'
profile_version: '1.0'
title: A transfer reaches an address that has never held the token
kind: positive
tier: spec
method: transfer
tags: [r3, r4]
rationale: Catches code that unwraps or extends the recipient's entry before there is one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
