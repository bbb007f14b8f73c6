# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-to-admin-without-allowance
profile: sep-41
profile_version: '1.0'
title: A spend to the admin needs an allowance
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a path for fees that lets anybody send a holder's funds to the admin.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: mallory }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: admin }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
