# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-after-every-kind-of-call
profile: sep-41
profile_version: '1.0'
title: burn_from is the same after every kind of call
kind: state
tier: spec
method: burn-from
tags: [r15, r30]
rationale: Catches a total or a flag that another function keeps, and this one counts again.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: mint
    inputs:
      by: { kind: actor, ref: admin }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
    may_fail: true
  - call: clawback
    inputs:
      by: { kind: actor, ref: admin }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '10' }
    may_fail: true
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '30' }
    may_fail: true
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '40' }
    may_fail: true
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '20' }
    may_fail: true
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: carol }
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '20' }
    may_fail: true
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
