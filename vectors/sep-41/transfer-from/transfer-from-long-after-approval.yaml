# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-long-after-approval
profile: sep-41
profile_version: '1.0'
title: An allowance can be spent months later, before its expiry
kind: state
tier: spec
method: transfer-from
tags: [r10, r31]
rationale: >-
  Nothing touches the entry meanwhile, so it catches a lifetime that is extended by a fixed span
  and not to the expiry.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 2001000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 2000000 }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
