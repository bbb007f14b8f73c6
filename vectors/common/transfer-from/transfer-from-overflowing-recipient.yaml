# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-overflowing-recipient
profile: '*'
profile_version: '1.0'
title: A spend that would take a balance past the largest i128 is refused
kind: negative
tier: safety
method: transfer-from
tags: [r29]
rationale: >-
  Catches wrapping or saturating addition in a credit that transfer_from does not share with
  transfer.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: '170141183460469231731687303715884105727' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '1' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: arithmetic_overflow
