# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-to-newcomer-after-burn-empties-holder
profile: sep-41
profile_version: '1.0'
title: A new holder shares nothing with one whom burn emptied
kind: state
tier: spec
method: transfer
tags: [r4, r30]
rationale: Catches a place in a list of holders that is freed, and still linked to its old owner.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '1000' }
inputs:
  from: { kind: actor, ref: bob }
  to: { kind: actor, ref: vault }
  amount: { kind: literal, value: '250' }
authorization: { actors: [bob], expected: accepted }
expected:
  outcome: success
