# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-sold-out-token-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot take over a token that has reached its cap
kind: negative
tier: safety
method: mint
requires: [initialize]
tags: [r32]
rationale: Catches a last mint that removes the admin, by which the initializer is guarded.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: vault, kind: contract }
  balances: { vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: initialize
    inputs:
      by: { kind: actor, ref: mallory }
      label: { kind: literal, value: Hijacked }
    signers: [mallory]
    may_fail: true
  - call: burn
    inputs:
      from: { kind: actor, ref: vault }
      amount: { kind: read, method: balance, args: [{ kind: actor, ref: vault }] }
    may_fail: true
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
