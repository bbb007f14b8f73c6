# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-signed-by-spender
profile: sep-41
profile_version: '1.0'
title: An approval that only the spender signs is refused
kind: negative
tier: safety
method: approve
tags: [r24]
rationale: >-
  Catches require_auth on the spender, which the unsigned case cannot tell from the right one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [mallory], expected: rejected, substituted_for: [alice] }
expected:
  outcome: failure
  failure_category: wrong_actor
