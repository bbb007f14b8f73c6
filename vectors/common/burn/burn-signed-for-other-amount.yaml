# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-signed-for-other-amount
profile: '*'
profile_version: '1.0'
title: A signature for a small burn does not cover a large one
kind: negative
tier: safety
method: burn
tags: [r25]
rationale: Catches require_auth_for_args that leaves the amount out.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '900' }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs:
    amount: { kind: literal, value: '1' }
expected:
  outcome: failure
  failure_category: missing_authorization
