# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-outlives-balance
profile: sep-41
profile_version: '1.0'
title: An allowance stays when the holder sends everything away
kind: state
tier: spec
method: allowance
tags: [r6, r12]
rationale: >-
  Catches a getter that caps the allowance at the balance, and allowances kept in an entry that is
  removed at zero.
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
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '1000' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '400' }
