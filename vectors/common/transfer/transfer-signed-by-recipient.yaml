# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-signed-by-recipient
profile: '*'
profile_version: '1.0'
title: A transfer that only the recipient signs is refused
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: >-
  Catches require_auth on the wrong argument, which the unsigned case cannot tell from the right
  one.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [bob], expected: rejected, substituted_for: [alice] }
expected:
  outcome: failure
  failure_category: wrong_actor
