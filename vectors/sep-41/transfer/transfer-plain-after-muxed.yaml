# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-plain-after-muxed
profile: sep-41
profile_version: '1.0'
title: A plain transfer after a muxed one carries no id
kind: event
tier: spec
method: transfer
tags: [r5, r20]
rationale: Catches an id that is stored with the recipient and reported again.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob, muxed_id: '42' }
      amount: { kind: literal, value: '250' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '100' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
