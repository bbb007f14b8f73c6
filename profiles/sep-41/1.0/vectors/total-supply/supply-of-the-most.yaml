# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: supply-of-the-most
profile: sep-41
profile_version: '1.0'
title: The supply counts the largest balance
kind: positive
tier: safety
method: total-supply
tags: [r30]
rationale: Catches a supply that is kept in fewer bits than a balance.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: vault, kind: contract }
  balances: { alice: '1000', vault: most }
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
inputs: {}
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
