# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-holder
profile: sep-41
profile_version: '1.0'
title: balance gives the holder's amount, to anyone
kind: positive
tier: spec
method: balance
tags: [r1, r35]
rationale: Catches a getter that asks for a signature, or changes what it reads.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  id: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '1000' }
