# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-after-expired-neighbours-are-read
profile: sep-41
profile_version: '1.0'
title: Reading expired allowances spares a live one
kind: state
tier: safety
method: allowance
tags: [r30]
rationale: Catches a getter that clears an expired entry under the wrong key.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: carol, spender: alice, amount: '70', live_until_ledger: 3000 }
    - { from: alice, spender: bob, amount: '80', live_until_ledger: 3000 }
    - { from: bob, spender: carol, amount: '90', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 3001 }
  - call: allowance
    inputs:
      from: { kind: actor, ref: carol }
      spender: { kind: actor, ref: alice }
  - call: allowance
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: bob }
  - call: allowance
    inputs:
      from: { kind: actor, ref: bob }
      spender: { kind: actor, ref: carol }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '400' }
