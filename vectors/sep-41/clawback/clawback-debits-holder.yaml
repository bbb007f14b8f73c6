# yaml-language-server: $schema=../../../schema/vector.schema.json
id: clawback-debits-holder
profile: sep-41
profile_version: '1.0'
title: A clawback debits the holder and emits its own event
kind: positive
tier: spec
method: clawback
tags: [r21, r22, r23]
rationale: >-
  The baseline. Catches a clawback that is reported as a burn or a transfer, or forgets the
  supply.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
