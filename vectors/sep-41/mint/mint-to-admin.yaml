# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-to-admin
profile: sep-41
profile_version: '1.0'
title: The admin can mint to itself
kind: positive
tier: spec
method: mint
tags: [r22, r32]
rationale: Catches a mint to the treasury that asks nobody, or is left out of the supply.
fixtures:
  actors:
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
