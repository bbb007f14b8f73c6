# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-from-event-names-holder
profile: sep-41
profile_version: '1.0'
title: The event of burn_from names the holder, not the spender
kind: event
tier: spec
method: burn-from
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
  amount: { kind: literal, value: '137' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
  events:
    required:
      - event: burn
        topics:
          - { kind: literal, value: burn }
          - { kind: actor, ref: alice }
        data:
          - { kind: literal, value: '137' }
