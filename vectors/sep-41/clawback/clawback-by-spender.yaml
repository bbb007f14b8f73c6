# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-by-spender
profile: sep-41
profile_version: '1.0'
title: A spender cannot claw back
kind: negative
tier: safety
method: clawback
tags: [r32]
rationale: Catches a clawback that takes an allowance, or a balance, for the authority.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', carol: '700' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
