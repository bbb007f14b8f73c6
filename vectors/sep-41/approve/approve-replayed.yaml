# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-replayed
profile: sep-41
profile_version: '1.0'
title: An approval's signature cannot be used twice
kind: negative
tier: safety
method: approve
tags: [r24, r25]
rationale: >-
  Catches an approval that skips require_auth where it changes nothing, and so can be announced
  again by anyone.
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
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: rejected, replayed: true }
expected:
  outcome: failure
  failure_category: missing_authorization
