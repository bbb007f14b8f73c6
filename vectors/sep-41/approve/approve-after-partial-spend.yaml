# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-after-partial-spend
profile: sep-41
profile_version: '1.0'
title: An approval after a spend starts afresh
kind: state
tier: spec
method: approve
tags: [r7, r16]
rationale: Catches a count of what was spent that survives the new approval.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
