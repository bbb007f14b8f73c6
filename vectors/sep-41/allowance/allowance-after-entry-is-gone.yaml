# yaml-language-server: $schema=../../../schema/vector.schema.json
id: allowance-after-entry-is-gone
profile: sep-41
profile_version: '1.0'
title: An allowance reads zero long after its expiry
kind: state
tier: spec
method: allowance
tags: [r11]
rationale: >-
  Its temporary entry is gone by then, so it catches a getter that follows an index to an entry
  which it assumes is there.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - { advance_to: 200000 }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '0' }
