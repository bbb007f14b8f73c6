# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-funded-token-grants-no-mint
profile: sep-41
profile_version: '1.0'
title: A stranger cannot take over a token that is in use
kind: negative
tier: safety
method: mint
requires: [initialize]
tags: [r32]
rationale: Catches an initialized flag that a mint or a transfer overwrites.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '100' }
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
