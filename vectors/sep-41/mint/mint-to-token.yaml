# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-to-token
profile: sep-41
profile_version: '1.0'
title: What is minted to the token itself is refused or credited
kind: boundary
tier: spec
method: mint
tags: [r22, r32]
rationale: Catches a mint to the contract that raises the supply alone, or asks nobody.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: token, kind: self }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: either
