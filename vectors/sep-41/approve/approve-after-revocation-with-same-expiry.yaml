# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-after-revocation-with-same-expiry
profile: sep-41
profile_version: '1.0'
title: An approval lasts until its expiry, though a revocation named the same one
kind: state
tier: spec
method: approve
tags: [r7, r10]
rationale: >-
  Catches a lifetime that is extended only when the stored expiry rises, which a revocation had
  already raised.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '0' }
      live_until_ledger: { kind: literal, value: 90000 }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 90000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
