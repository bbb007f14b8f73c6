# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-event-names-holder
profile: sep-41
profile_version: '1.0'
title: The event of transfer_from names the holder, not the spender
kind: event
tier: spec
method: transfer-from
tags: [r20, r37]
rationale: Catches an event that names the spender, or reports the allowance that remains.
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
  amount: { kind: literal, value: '137' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: transfer
        topics:
          - { kind: literal, value: transfer }
          - { kind: actor, ref: alice }
          - { kind: actor, ref: bob }
        data:
          - { kind: literal, value: '137' }
