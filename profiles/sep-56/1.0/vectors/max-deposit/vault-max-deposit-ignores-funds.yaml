# yaml-language-server: $schema=../../../../../schema/vector.schema.json
id: vault-max-deposit-ignores-funds
profile: sep-56
profile_version: '1.0'
title: max_deposit does not depend on the receiver's assets
kind: state
tier: interop
method: max-deposit
tags: [v25]
rationale: Catches a limit that is the balance of the asset.
fixtures:
  actors:
    - { name: alice, kind: account }
    - { name: bob, kind: account }
    - { name: carol, kind: account }
    - { name: mallory, kind: account }
  state: funded
  ledger: { sequence: 1000, timestamp: '2026-01-15T12:00:00Z' }
given:
  - let: { before: max_deposit(carol) }
  - call: donate
    inputs: { by: carol, assets: '1' }
inputs: { receiver: carol }
authorization: { actors: [], expected: not_required }
expected: { outcome: success }
assertions:
  - id: not-the-balance
    category: state
    description: It is not what the receiver holds.
    predicate: result != asset.balance(carol)
