# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-signed-for-other-holder
profile: sep-41
profile_version: '1.0'
title: A signature for one holder does not burn the funds of another
kind: negative
tier: safety
method: burn-from
tags: [r25]
rationale: Catches a signature that covers the amount alone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: bob, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization:
  actors: [carol]
  expected: rejected
  signed_inputs:
    from: { kind: actor, ref: bob }
expected:
  outcome: failure
  failure: missing-signature
