# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-raises-allowance
profile: sep-41
profile_version: '1.0'
title: A larger approval replaces the allowance, with no zeroing first
kind: state
tier: spec
method: approve
tags: [r7, r13]
rationale: Catches amounts being added up, and a demand to approve zero in between.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '900' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
