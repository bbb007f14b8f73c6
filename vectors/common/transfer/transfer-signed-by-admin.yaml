# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-signed-by-admin
profile: '*'
profile_version: '1.0'
title: The admin's signature does not move a holder's funds
kind: negative
tier: safety
method: transfer
tags: [r24]
rationale: Catches a transfer that asks the admin in place of the holder.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: rejected, substituted_for: [alice] }
expected:
  outcome: failure
  failure_category: wrong_actor
