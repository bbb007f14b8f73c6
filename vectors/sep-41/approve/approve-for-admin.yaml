# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-for-admin
profile: sep-41
profile_version: '1.0'
title: The admin can be approved as a spender
kind: positive
tier: spec
method: approve
tags: [r7, r24]
rationale: Catches an approval of the admin that asks nobody, or is stored as unlimited.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: admin }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
