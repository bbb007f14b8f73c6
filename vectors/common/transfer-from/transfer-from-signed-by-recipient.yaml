# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-signed-by-recipient
profile: '*'
profile_version: '1.0'
title: transfer_from that only the recipient signs is refused
kind: negative
tier: spec
method: transfer-from
tags: [r19]
rationale: >-
  Catches require_auth on the recipient, with which anyone collects on another's allowance.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: rejected, substituted_for: [carol] }
expected:
  outcome: failure
  failure_category: wrong_actor
