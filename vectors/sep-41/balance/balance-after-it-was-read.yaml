# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-after-it-was-read
profile: sep-41
profile_version: '1.0'
title: A balance that was read in a transaction still follows a transfer
kind: state
tier: spec
method: balance
tags: [r4, r30]
rationale: Catches a getter that stores its answer, and gives it again.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: balance
    inputs:
      id: { kind: actor, ref: bob }
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
inputs:
  id: { kind: actor, ref: bob }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '750' }
