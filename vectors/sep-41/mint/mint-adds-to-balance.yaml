# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-adds-to-balance
profile: sep-41
profile_version: '1.0'
title: A mint adds to what the recipient holds, and touches nobody else
kind: state
tier: spec
method: mint
tags: [r22, r30]
rationale: Catches a balance or a supply that is set to the amount.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: bob, amount: '70', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
