# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-in-token-name
profile: sep-41
profile_version: '1.0'
title: A stranger cannot mint with the token as the minter
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a role check that trusts the address of the contract, whoever names it.
fixtures:
  actors:
    - { name: mallory, kind: account }
    - { name: token, kind: self }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: token }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
