# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-by-contract-to-itself
profile: sep-41
profile_version: '1.0'
title: A contract that pays itself out of an allowance is asked
kind: positive
tier: spec
method: transfer-from
tags: [r14, r19]
rationale: Catches a signature that is skipped on the belief that such a contract is the caller.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: router, kind: contract }
  balances: { alice: '1000' }
  allowances:
    - { from: alice, spender: router, amount: '400', live_until_ledger: 41000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: router }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: router }
  amount: { kind: literal, value: '250' }
authorization: { actors: [router], expected: accepted }
expected:
  outcome: success
