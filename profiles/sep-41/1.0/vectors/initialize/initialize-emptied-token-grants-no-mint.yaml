# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-emptied-token-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot take over a token whose funds are all burnt
kind: negative
tier: safety
method: mint
requires: [initialize]
tags: [r32]
rationale: Catches an initializer that is guarded by the supply.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: admin }
      amount: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
    may_fail: true
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '1000' }
  - call: initialize
    inputs:
      by: { kind: actor, ref: mallory }
      label: { kind: literal, value: Hijacked }
    signers: [mallory]
    may_fail: true
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
