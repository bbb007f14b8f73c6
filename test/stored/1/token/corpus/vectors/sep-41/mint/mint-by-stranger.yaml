# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-by-stranger
profile: sep-41
profile_version: '1.0'
title: A stranger who names themselves the minter is refused
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a caller argument that has to sign, but is never checked for the role.
fixtures:
  actors:
    - { name: mallory, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
