# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-without-balance
profile: sep-41
profile_version: '1.0'
title: An address that never held the token can approve
kind: positive
tier: spec
method: approve
tags: [r3, r12]
rationale: Catches an approval that reads or extends the holder's balance entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
