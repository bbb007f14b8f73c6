# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-after-transfers-to-self
profile: sep-41
profile_version: '1.0'
title: A transfer is the same after the holder has paid itself
kind: state
tier: spec
method: transfer
tags: [r4, r28]
rationale: Catches a record of holders that a transfer to oneself throws off.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '1000' }
    may_fail: true
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: alice }
      amount: { kind: literal, value: '250' }
    may_fail: true
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: carol }
  amount: { kind: literal, value: '1000' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
