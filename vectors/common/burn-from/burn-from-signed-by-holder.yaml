# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-signed-by-holder
profile: '*'
profile_version: '1.0'
title: burn_from that only the holder signs is refused
kind: negative
tier: spec
method: burn-from
tags: [r19]
rationale: >-
  Catches require_auth on the holder in place of the spender, which makes an allowance useless.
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
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: rejected, substituted_for: [carol] }
expected:
  outcome: failure
  failure_category: wrong_actor
