# yaml-language-server: $schema=../../../schema/vector.schema.json
id: approve-sets-allowance
profile: sep-41
profile_version: '1.0'
title: An approval sets the allowance until its expiry
kind: positive
tier: spec
method: approve
tags: [r2, r6, r7, r10, r11]
rationale: >-
  The baseline. The expiry is past the default lifetime of an entry, so it catches one that is
  never extended.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: carol, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: '400' }
  live_until_ledger: { kind: literal, value: 41000 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: allowance-set
      description: The allowance is the amount.
      resource: { kind: allowance, from: alice, spender: carol }
      predicate:
        kind: equal
        left:
          kind: read
          method: allowance
          args:
            - { kind: actor, ref: alice }
            - { kind: actor, ref: carol }
        right: { kind: literal, value: '400' }
