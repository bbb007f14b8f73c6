# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-credits-new-holder
profile: sep-41
profile_version: '1.0'
title: A mint credits the amount and emits its event
kind: positive
tier: spec
method: mint
tags: [r21, r22]
rationale: >-
  The baseline. Catches a silent mint, which leaves every indexer short, and one that forgets the
  supply.
fixtures:
  actors:
    - { name: admin, kind: account }
    - { name: alice, kind: account }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
