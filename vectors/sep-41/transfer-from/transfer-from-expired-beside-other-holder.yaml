# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-expired-beside-other-holder
profile: sep-41
profile_version: '1.0'
title: Another holder's approval does not renew an expired allowance
kind: negative
tier: spec
method: transfer-from
tags: [r11, r30]
rationale: Catches an expiry that is stored by spender alone.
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
  - call: approve
    inputs:
      from: { kind: actor, ref: bob }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 41000 }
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
