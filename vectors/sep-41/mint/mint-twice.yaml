# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-twice
profile: sep-41
profile_version: '1.0'
title: A second mint is like the first
kind: state
tier: spec
method: mint
tags: [r22, r32]
rationale: Catches a mint that stays open once the admin has used it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: mint
    inputs:
      by: { kind: actor, ref: admin }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '100' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
