# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-before-set-up
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint before the token is initialized
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a mint that asks the admin only if there is one.
fixtures:
  actors:
    - { name: mallory, kind: account }
  deployment: bare
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: mallory }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
