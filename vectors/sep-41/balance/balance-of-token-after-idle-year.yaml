# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-token-after-idle-year
profile: sep-41
profile_version: '1.0'
title: The token's own balance survives a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: Catches temporary storage for what the contract holds itself.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: token, kind: self }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: token }
      amount: { kind: literal, value: '300' }
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: token }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  state_assertions:
    - id: still-held
      description: What it was sent is still there, beside any initial supply.
      resource: { kind: balance, account: token }
      predicate:
        kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: token }] }
        right: { kind: literal, value: '300' }
