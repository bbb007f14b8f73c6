# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-signed-for-other-holder
profile: '*'
profile_version: '1.0'
title: A spender's signature for one holder does not cover another
kind: negative
tier: safety
method: transfer-from
tags: [r25]
rationale: Catches require_auth_for_args that leaves the holder out.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: bob, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '250' }
authorization:
  actors: [carol]
  expected: rejected
  signed_inputs:
    from: { kind: actor, ref: bob }
expected:
  outcome: failure
  failure_category: missing_authorization
