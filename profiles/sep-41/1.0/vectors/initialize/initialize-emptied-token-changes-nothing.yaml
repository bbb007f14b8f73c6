# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: initialize-emptied-token-changes-nothing
profile: sep-41
profile_version: '1.0'
title: A stranger's initialization changes nothing once all funds are burnt
kind: state
tier: safety
method: initialize
tags: [r32]
rationale: Catches an initializer that is guarded by the supply, in a token that has no mint.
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
inputs:
  by: { kind: actor, ref: mallory }
  label: { kind: literal, value: Hijacked }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: either
