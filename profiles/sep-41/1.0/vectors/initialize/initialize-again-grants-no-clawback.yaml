# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-again-grants-no-clawback
profile: sep-41
profile_version: '1.0'
title: A stranger cannot claw back after initializing the token again
kind: negative
tier: safety
method: clawback
requires: [initialize]
tags: [r32]
rationale: Catches a second initialization that replaces an authority other than the minter.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: initialize
    inputs:
      by: { kind: actor, ref: mallory }
      label: { kind: literal, value: Hijacked }
    signers: [mallory]
    may_fail: true
inputs:
  by: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
