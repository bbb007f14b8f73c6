# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-signed-for-other-muxed-id
profile: sep-41
profile_version: '1.0'
title: A signature for one muxed id does not cover another
kind: negative
tier: interop
method: transfer
tags: [r5, r25]
rationale: >-
  Catches authorization over the plain address alone, with which a payment is credited to another
  of an exchange's customers.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob, muxed_id: '2' }
  amount: { kind: literal, value: '250' }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs:
    to: { kind: actor, ref: bob, muxed_id: '1' }
expected:
  outcome: failure
  failure_category: missing_authorization
