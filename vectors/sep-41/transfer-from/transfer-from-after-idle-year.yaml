# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-after-idle-year
profile: sep-41
profile_version: '1.0'
title: transfer_from works on a new approval after a year without activity
kind: state
tier: safety
method: transfer-from
tags: [r31]
rationale: Catches a setting that spends depend on, kept in temporary storage.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 6400000 }
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 6440000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
