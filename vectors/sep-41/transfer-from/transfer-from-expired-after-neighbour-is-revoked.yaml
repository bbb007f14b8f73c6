# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-expired-after-neighbour-is-revoked
profile: sep-41
profile_version: '1.0'
title: An allowance keeps its expiry when an earlier one is revoked
kind: negative
tier: spec
method: transfer-from
tags: [r11, r30]
rationale: >-
  Catches a list of allowances from which one is removed only in part, so that the next takes its
  expiry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: bob }
      amount: { kind: literal, value: '0' }
      live_until_ledger: { kind: literal, value: 0 }
  - { advance_to: 3001 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: allowance-expired
