# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-signed-for-other-recipient
profile: '*'
profile_version: '1.0'
title: A signature for one recipient does not cover another
kind: negative
tier: safety
method: transfer
tags: [r25]
rationale: Catches require_auth_for_args that leaves the recipient out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs:
    to: { kind: actor, ref: bob }
expected:
  outcome: failure
  failure_category: missing_authorization
