# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-spares-spender-and-bystanders
profile: '*'
profile_version: '1.0'
title: burn_from takes the holder's funds and this allowance alone
kind: invariant
tier: safety
method: burn-from
tags: [r15, r30]
rationale: >-
  The spender has funds too, so it catches a debit of the spender, and the lowering of a reversed
  or a neighbouring allowance.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500', carol: '700' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
    - { from: carol, spender: alice, amount: '300', live_until_ledger: 41000 }
    - { from: alice, spender: bob, amount: '260', live_until_ledger: 41000 }
    - { from: bob, spender: carol, amount: '270', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
