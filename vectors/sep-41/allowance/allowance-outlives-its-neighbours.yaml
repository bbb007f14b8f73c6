# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-outlives-its-neighbours
profile: sep-41
profile_version: '1.0'
title: An allowance outlives shorter ones of the same holder and spender
kind: state
tier: spec
method: allowance
tags: [r10, r30]
rationale: Catches a shared record that expires with the approval made last.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: bob }
      amount: { kind: literal, value: '70' }
      live_until_ledger: { kind: literal, value: 3000 }
  - call: approve
    inputs:
      from: { kind: actor, ref: bob }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '90' }
      live_until_ledger: { kind: literal, value: 3000 }
  - { advance_to: 30000 }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '400' }
