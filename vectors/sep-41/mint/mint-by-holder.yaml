# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-by-holder
profile: sep-41
profile_version: '1.0'
title: A holder cannot mint
kind: negative
tier: safety
method: mint
tags: [r32]
rationale: Catches a role check that any funded or earlier recipient passes.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: rejected }
expected:
  outcome: failure
  failure: not-the-admin
