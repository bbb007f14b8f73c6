# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-zero-without-allowance
profile: sep-41
profile_version: '1.0'
title: Approving zero succeeds where there is nothing to revoke
kind: boundary
tier: interop
method: approve
tags: [r33]
rationale: Catches a revocation that removes or extends an entry which is not there.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '0' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
