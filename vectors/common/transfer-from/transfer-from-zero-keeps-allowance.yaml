# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-zero-keeps-allowance
profile: '*'
profile_version: '1.0'
title: transfer_from of zero leaves a live allowance as it was
kind: boundary
tier: interop
method: transfer-from
tags: [r17, r33]
rationale: Catches a spend of nothing that clears the allowance or renews its expiry.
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
  amount: { kind: literal, value: '0' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
