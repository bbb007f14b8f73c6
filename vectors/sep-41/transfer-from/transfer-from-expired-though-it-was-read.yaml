# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-expired-though-it-was-read
profile: sep-41
profile_version: '1.0'
title: Reading an allowance does not renew it
kind: negative
tier: spec
method: transfer-from
tags: [r11]
rationale: Catches a getter that moves the expiry when it extends the life of the entry.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 3000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 2990 }
  - call: allowance
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
  - call: balance
    inputs:
      id: { kind: actor, ref: alice }
  - { advance_to: 3001 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure: allowance-expired
