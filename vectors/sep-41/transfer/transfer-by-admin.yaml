# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-admin
profile: sep-41
profile_version: '1.0'
title: The admin's own funds move like anybody's
kind: state
tier: spec
method: transfer
tags: [r4, r24]
rationale: Catches a transfer from the admin that mints, or that asks nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
inputs:
  from: { kind: actor, ref: admin }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
