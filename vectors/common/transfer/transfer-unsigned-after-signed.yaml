# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-unsigned-after-signed
profile: '*'
profile_version: '1.0'
title: An earlier signature does not cover a later transfer
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a contract that remembers that a holder has authorized, and stops asking.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '100' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure_category: missing_authorization
