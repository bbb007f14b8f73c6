# yaml-language-server: $schema=../../../schema/vector.schema.json
id: transfer-moves-exact-amount
profile: '*'
profile_version: '1.0'
title: A funded transfer debits the sender and credits the recipient
kind: positive
tier: spec
method: transfer
tags: [r2, r4]
rationale: >-
  The baseline. Catches a fee, a rounding, or a credit that replaces what the recipient held.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000', bob: '500' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: '250' }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: sender-debited
      description: The sender falls by the amount.
      resource: { kind: balance, account: alice }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: alice }] }
        right: { kind: literal, value: '750' }
    - id: recipient-credited
      description: The recipient rises by the amount.
      resource: { kind: balance, account: bob }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: bob }] }
        right: { kind: literal, value: '750' }
