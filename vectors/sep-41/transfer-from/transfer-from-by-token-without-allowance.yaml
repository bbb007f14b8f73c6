# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-by-token-without-allowance
profile: sep-41
profile_version: '1.0'
title: The token's own address needs an allowance for transfer_from
kind: negative
tier: spec
method: transfer-from
tags: [r18]
rationale: Catches a contract that trusts its own address as a spender, whoever names it.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: mallory, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: token }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: mallory }
  amount: { kind: literal, value: '250' }
authorization: { actors: [mallory], expected: accepted }
expected:
  outcome: failure
  failure: insufficient-allowance
