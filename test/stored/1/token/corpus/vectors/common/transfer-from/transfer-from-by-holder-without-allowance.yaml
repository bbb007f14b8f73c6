# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-by-holder-without-allowance
profile: '*'
profile_version: '1.0'
title: A holder who calls transfer_from needs an allowance too
kind: negative
tier: interop
method: transfer-from
tags: [r36]
rationale: Catches a shortcut for the holder, which the Stellar Asset Contract does not have.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: alice }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure_category: insufficient_allowance
