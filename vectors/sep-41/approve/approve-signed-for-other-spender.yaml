# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-signed-for-other-spender
profile: sep-41
profile_version: '1.0'
title: An approval's signature does not cover another spender
kind: negative
tier: safety
method: approve
tags: [r25]
rationale: Catches require_auth_for_args that leaves the spender out.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization:
  actors: [alice]
  expected: rejected
  signed_inputs:
    spender: { kind: actor, ref: carol }
expected:
  outcome: failure
  failure_category: missing_authorization
