# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-token-again
profile: sep-41
profile_version: '1.0'
title: A second payment to the token adds to the first
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: Catches the contract's own balance being overwritten.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: token }
      amount: { kind: literal, value: '300' }
    may_fail: true
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
