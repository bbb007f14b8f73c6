# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-by-contract
profile: '*'
profile_version: '1.0'
title: A contract can send, authorizing through its own check
kind: authorization
tier: spec
method: transfer
tags: [r4, r24]
rationale: >-
  Catches a holder check that only an account can pass, which strands funds in every wallet
  contract.
fixtures:
  actors:
    - { name: vault, kind: contract }
    - { name: bob, kind: account }
  balances: { vault: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: vault }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [vault], expected: accepted }
expected:
  outcome: success
