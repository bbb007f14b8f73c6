# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-spender
profile: '*'
profile_version: '1.0'
title: A spender can send the funds to themselves
kind: state
tier: spec
method: transfer-from
tags: [r14, r16]
rationale: >-
  The way that a contract collects a payment. Catches a guard or a double write where spender and
  recipient are one.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
