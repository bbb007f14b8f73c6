# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-token
profile: sep-41
profile_version: '1.0'
title: What a spender sends to the token itself is refused or credited
kind: boundary
tier: spec
method: transfer-from
tags: [r14, r16]
rationale: Catches a spend to the contract that reaches nobody, or costs no allowance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: token }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: either
