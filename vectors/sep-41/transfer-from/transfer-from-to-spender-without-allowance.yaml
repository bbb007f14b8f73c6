# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-spender-without-allowance
profile: sep-41
profile_version: '1.0'
title: A spender who pays itself needs an allowance
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a short cut for the holder as spender that compares the wrong two addresses.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
