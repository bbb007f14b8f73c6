# yaml-language-server: $schema=../../../schema/vector.schema.json
id: burn-removes-exact-amount
profile: '*'
profile_version: '1.0'
title: A burn debits the holder by the amount
kind: positive
tier: spec
method: burn
tags: [r2, r15]
rationale: >-
  The baseline. Catches a burn that is refused, takes another amount, or leaves the supply as it
  was.
fixtures:
  actors:
    - { name: alice, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: holder-debited
      description: The holder falls by the amount.
      resource: { kind: balance, account: alice }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: alice }] }
        right: { kind: literal, value: '750' }
