# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-all-after-expiry
profile: sep-41
profile_version: '1.0'
title: transfer_from of all of an expired allowance is refused, while its entry lives
kind: negative
tier: spec
method: transfer-from
tags: [r11]
rationale: >-
  Writing back a remainder can fail on the past expiry by luck. A spend that leaves nothing has no
  such luck.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: approve
    inputs:
      from: { kind: actor, ref: alice }
      spender: { kind: actor, ref: carol }
      amount: { kind: literal, value: '400' }
      live_until_ledger: { kind: literal, value: 1030 }
  - { advance_to: 1033 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '400' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: failure
  failure_category: expired
