# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-by-holder-beyond-balance
profile: sep-41
profile_version: '1.0'
title: A holder cannot overdraw through transfer_from
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a short cut for the holder as spender that skips the balance too.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: alice }
      amount: { kind: literal, value: '5000' }
      live_until_ledger: { kind: literal, value: 41000 }
    may_fail: true
inputs:
  spender: { kind: actor, ref: alice }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '1001' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-balance
