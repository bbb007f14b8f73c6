# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-back-without-allowance
profile: sep-41
profile_version: '1.0'
title: A spend back to the holder needs an allowance
kind: negative
tier: spec
method: transfer-from
tags: [r18, r28]
rationale: Catches an early return that lets a stranger emit transfers in a holder's name.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
