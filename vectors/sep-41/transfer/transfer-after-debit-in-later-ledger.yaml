# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-debit-in-later-ledger
profile: sep-41
profile_version: '1.0'
title: transfer starts from what an earlier call of its ledger left
kind: state
tier: spec
method: transfer
tags: [r4]
rationale: Catches a history of balances that is read as of the ledger's start.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 1010 }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '600' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
