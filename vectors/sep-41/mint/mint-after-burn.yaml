# yaml-language-server: $schema=../../../schema/vector.schema.json
id: mint-after-burn
profile: sep-41
profile_version: '1.0'
title: A mint after a burn raises the supply by its amount
kind: state
tier: spec
method: mint
tags: [r22]
rationale: Catches a supply that is rebuilt from the total of mints.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: burn
    inputs:
      from: { kind: actor, ref: alice }
      amount: { kind: literal, value: '300' }
inputs:
  by: { kind: actor, ref: admin }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [admin], expected: accepted }
expected:
  outcome: success
