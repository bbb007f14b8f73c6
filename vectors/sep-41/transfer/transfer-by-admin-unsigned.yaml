# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-admin-unsigned
profile: sep-41
profile_version: '1.0'
title: The admin's funds do not move without its signature
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a check that the holder is the admin, in place of asking it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-signature
