# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-by-admin
profile: sep-41
profile_version: '1.0'
title: The admin can approve a spender
kind: state
tier: spec
method: approve
tags: [r7, r24]
rationale: Catches an approval over the funds of the admin that asks nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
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
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
