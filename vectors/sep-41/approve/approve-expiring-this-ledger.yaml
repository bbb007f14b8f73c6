# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-expiring-this-ledger
profile: sep-41
profile_version: '1.0'
title: An approval may expire in the current ledger
kind: boundary
tier: spec
method: approve
tags: [r9, r10]
rationale: >-
  The way that a router approves and spends in one transaction. Catches a check for a strictly
  later expiry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 1000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
