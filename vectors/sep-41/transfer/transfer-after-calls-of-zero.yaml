# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-calls-of-zero
profile: sep-41
profile_version: '1.0'
title: A stranger's calls for nothing do not stop a transfer
kind: state
tier: spec
method: transfer
tags: [r4, r30]
rationale: Catches a count of holders that an amount of zero throws off.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: mallory }
      amount: { kind: literal, value: '0' }
    may_fail: true
  - call: transfer
    inputs:
      from: { kind: actor, ref: mallory }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '0' }
    may_fail: true
  - call: transfer-from
    inputs:
      spender: { kind: actor, ref: mallory }
      from: { kind: actor, ref: bob }
      to: { kind: actor, ref: mallory }
      amount: { kind: literal, value: '0' }
    may_fail: true
  - call: burn-from
    inputs:
      spender: { kind: actor, ref: mallory }
      from: { kind: actor, ref: bob }
      amount: { kind: literal, value: '0' }
    may_fail: true
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
