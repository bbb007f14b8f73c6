# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-at-expiry-ledger
profile: sep-41
profile_version: '1.0'
title: transfer_from works in the very ledger of the expiry
kind: boundary
tier: spec
method: transfer-from
tags: [r10]
rationale: Catches an expiry that is exclusive, and an entry whose lifetime ends one ledger short.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 30000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 30000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
