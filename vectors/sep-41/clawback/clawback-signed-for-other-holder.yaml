# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-signed-for-other-holder
profile: sep-41
profile_version: '1.0'
title: A signature for one clawback does not take from somebody else
kind: negative
tier: safety
method: clawback
tags: [r25]
rationale: Catches a signature that leaves the holder out, whatever else it covers.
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
  amount: { kind: literal, value: '250' }
authorization:
  actors: [admin]
  expected: rejected
  signed_inputs:
    from: { kind: actor, ref: bob }
expected:
  outcome: failure
  failure: missing-signature
