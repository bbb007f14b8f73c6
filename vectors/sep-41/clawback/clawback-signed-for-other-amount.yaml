# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-signed-for-other-amount
profile: sep-41
profile_version: '1.0'
title: A signature for one clawback does not serve a larger one
kind: negative
tier: safety
method: clawback
tags: [r25]
rationale: Catches a signature that leaves the amount out, whatever else it covers.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '900' }
authorization:
  actors: [admin]
  expected: rejected
  signed_inputs:
    amount: { kind: literal, value: '250' }
expected:
  outcome: failure
  failure: missing-signature
