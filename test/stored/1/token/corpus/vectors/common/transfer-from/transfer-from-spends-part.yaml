# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-from-spends-part
profile: '*'
profile_version: '1.0'
title: transfer_from spends part of an allowance
kind: positive
tier: spec
method: transfer-from
tags: [r2, r14, r16, r17, r19, r35]
rationale: >-
  The baseline. Catches an allowance that is kept, cleared or given a new expiry by a partial
  spend.
fixtures:
  actors:
    - { name: carol, kind: account }
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  allowances:
    - { from: alice, spender: carol, amount: '400', live_until_ledger: 11000 }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: allowance-lowered
      description: The rest of the allowance remains.
      resource: { kind: allowance, from: alice, spender: carol }
      predicate:
        kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: actor, ref: alice }
            - { kind: actor, ref: carol }
        right: { kind: literal, value: '150' }
