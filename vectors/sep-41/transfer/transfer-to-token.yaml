# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-token
profile: sep-41
profile_version: '1.0'
title: What is sent to the token itself is refused or credited
kind: boundary
tier: spec
method: transfer
tags: [r4]
rationale: Catches funds that leave the holder and reach nobody.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: either
