# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-signed-for-other-recipient
profile: sep-41
profile_version: '1.0'
title: A signature for one mint does not pay somebody else
kind: negative
tier: safety
method: mint
tags: [r25]
rationale: Catches a signature that leaves the recipient out, whatever else it covers.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization:
  actors: [admin]
  expected: rejected
  signed_inputs:
    to: { kind: actor, ref: alice }
expected:
  outcome: failure
  failure: missing-signature
