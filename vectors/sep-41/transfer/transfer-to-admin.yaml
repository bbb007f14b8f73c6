# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-admin
profile: sep-41
profile_version: '1.0'
title: The admin is paid like anybody else
kind: positive
tier: spec
method: transfer
tags: [r4]
rationale: Catches funds for the admin that are booked as a fee, or as a burn.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
