# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-again-leaves-transfers-alone
profile: sep-41
profile_version: '1.0'
title: A transfer is the same after a stranger's initialization
kind: state
tier: safety
method: transfer
requires: [initialize]
tags: [r32]
rationale: >-
  Catches an open initializer that sets a fee or a pause, which no getter of the standard shows.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: initialize
    inputs:
      by: { kind: actor, ref: mallory }
      label: { kind: literal, value: Hijacked }
    signers: [mallory]
    may_fail: true
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
