# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-signed-for-other-amount
profile: '*'
profile_version: '1.0'
title: A signature for a small transfer_from does not cover a large one
kind: negative
tier: safety
method: transfer-from
tags: [r25]
rationale: Catches require_auth_for_args that leaves the amount out.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '400' }
authorization:
  actors: [carol]
  expected: rejected
  signed_inputs:
    amount: { kind: literal, value: '1' }
expected:
  outcome: failure
  failure_category: missing_authorization
