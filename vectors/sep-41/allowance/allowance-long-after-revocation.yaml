# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-long-after-revocation
profile: sep-41
profile_version: '1.0'
title: A revoked allowance stays revoked
kind: state
tier: spec
method: allowance
tags: [r8]
rationale: Catches a long approval that comes back when the entry which hid it is gone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 2001000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '0' }
      live_until_ledger: { kind: literal, value: 1000 }
  - { advance_to: 200000 }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
