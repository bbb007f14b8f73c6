# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-of-admin-after-idle-year
profile: sep-41
profile_version: '1.0'
title: The admin's balance survives a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: Catches temporary storage for the balance of the admin alone.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: admin, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: admin }
      amount: { kind: literal, value: '300' }
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: admin }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  state_assertions:
    - id: still-held
      description: What it was sent is still there, beside any initial supply.
      resource: { kind: balance, account: admin }
      predicate:
        kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: admin }] }
        right: { kind: literal, value: '300' }
