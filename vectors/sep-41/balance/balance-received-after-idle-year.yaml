# yaml-language-server: $schema=../../../schema/vector.schema.json
id: balance-received-after-idle-year
profile: sep-41
profile_version: '1.0'
title: Funds that were received survive a year without activity
kind: state
tier: safety
method: balance
tags: [r31]
rationale: Catches a transfer that credits temporary storage, where the mint does not.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
  balances: { alice: '1000' }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - call: transfer
    inputs:
      from: { kind: actor, ref: alice }
      to: { kind: actor, ref: bob }
      amount: { kind: literal, value: '250' }
  - { advance_to: 6400000 }
inputs:
  id: { kind: actor, ref: bob }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: '250' }
