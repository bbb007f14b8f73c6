# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-left-after-idle-year
profile: sep-41
profile_version: '1.0'
title: What a spend and a burn leave survives a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: Catches a debit that writes to temporary storage, where the mint does not.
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
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '100' }
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '150' }
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '750' }
