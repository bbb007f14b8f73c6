# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-of-the-most
profile: sep-41
profile_version: '1.0'
title: mint is exact for the most that the token allows
kind: boundary
tier: spec
method: mint
tags: [r22, r32]
rationale: Catches a fault that starts at a share of the cap, wherever that is.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: admin, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '170141183460469231731687303715884105727' }
largest_accepted: amount
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
