# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-self
profile: '*'
profile_version: '1.0'
title: A funded transfer to oneself succeeds and changes nothing
kind: state
tier: interop
method: transfer
tags: [r28, r34]
rationale: Catches both balances being read before either is written, which mints the amount.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
