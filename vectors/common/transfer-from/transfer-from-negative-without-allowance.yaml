# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-negative-without-allowance
profile: '*'
profile_version: '1.0'
title: A negative transfer_from needs no allowance to do harm, and is refused
kind: negative
tier: safety
method: transfer-from
tags: [r27]
rationale: >-
  A negative amount is below an allowance of zero, so it catches a sign check that sits where an
  allowance is rewritten.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: bob, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: mallory }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '-100' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure_category: invalid_amount
